/** Tells a mistaken read of a missing member from a test for a newer Pi's feature, by the source at that place. */
import { readFileSync } from "node:fs";
import type { Node } from "@babel/types";
import type { Frame } from "../../core/origin/stack.ts";
import { isTested } from "../../core/source/guards.ts";
import { lineOf, nameOf, parseModule, type Tree } from "../../core/source/tree.ts";

/** A member that Pi has in another place. */
export interface Moved {
	/** What to write in its place. */
	readonly instead: string;
	/** The name by which code reaches that. */
	readonly name: string;
}

function parse(file: string): Tree | undefined {
	try {
		return parseModule(readFileSync(file, "utf8"), file);
	} catch {
		// Code with no source, such as that of `eval`, gets the benefit of the doubt.
		return undefined;
	}
}

/** `a.member`, or `member` in `const { member } = a`. */
function isReadOf(tree: Tree, node: Node, member: string): boolean {
	if ("property" in node) return nameOf(node) === member;
	return node.type === "ObjectProperty" && tree.parentOf(node)?.type === "ObjectPattern" && nameOf(node.key) === member;
}

function allowsForNone(tree: Tree, read: Node): boolean {
	if (read.type !== "ObjectProperty") return isTested(tree, read);
	return (
		read.value.type === "AssignmentPattern" || tree.usesOf(nameOf(read.value) ?? "").some((use) => isTested(tree, use))
	);
}

export function isMistakenRead({ file, line }: Frame, member: string, moved: Moved | undefined): boolean {
	const tree = parse(file);
	const isHere = (node: Node): boolean => lineOf(node) <= line && line <= (node.loc?.end.line ?? 0);
	const reads = tree?.nodes.filter((node) => isReadOf(tree, node, member)) ?? [];
	const here = reads.filter(isHere);
	if (!tree || here.length === 0) return false;
	if (!here.some((read) => allowsForNone(tree, read))) return true;
	// No later Pi will bring a member that this one has elsewhere. A test for it must fall back to that place.
	if (!moved) return false;
	return moved.name === member ? reads.length === 1 : !tree.nodes.some((node) => nameOf(node) === moved.name);
}
