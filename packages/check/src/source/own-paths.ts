/** The paths that a module builds from its own place, such as `join(import.meta.dirname, "../data.json")`. */
import { posix } from "node:path";
import type { Node } from "@babel/types";
import { contextOf, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";
import { calleeOf, isCall, resolved } from "./calls.ts";

export interface OwnPath {
	/** From the module's folder. */
	readonly path: string;
	readonly line: number;
}

/** Stands for the name of the module's file. */
const SELF = "<self>";
const STARTS: Record<string, string> = { url: SELF, filename: SELF, __filename: SELF, dirname: ".", __dirname: "." };

function pathOf(tree: Tree, given: Node | undefined, depth = 6): string | undefined {
	const node = resolved(tree, given);
	if (!node || depth === 0) return undefined;
	const inner = (part: Node | undefined): string | undefined => pathOf(tree, part, depth - 1);
	const text = (part: Node | undefined): string | undefined => textOf(resolved(tree, part));
	const joined = (...parts: (string | undefined)[]): string | undefined =>
		parts.every((part) => part !== undefined) ? posix.join(...parts) : undefined;

	if (node.type === "Identifier") return /^__(file|dir)name$/.test(node.name) ? STARTS[node.name] : undefined;
	if (node.type === "MemberExpression")
		return node.object.type === "MetaProperty" ? STARTS[`${nameOf(node)}`] : undefined;
	if (node.type === "NewExpression" && nameOf(node.callee) === "URL")
		return inner(node.arguments[1]) === SELF ? joined(".", text(node.arguments[0])) : undefined;
	if (!isCall(node)) return undefined;
	const [first, ...rest] = node.arguments;
	switch (calleeOf(node)) {
		case "fileURLToPath":
			return inner(first);
		case "dirname":
			return joined(inner(first), "..");
		case "join":
		case "resolve":
			return joined(inner(first), ...rest.map(text));
		default:
			return undefined;
	}
}

export function findOwnPaths(tree: Tree): OwnPath[] {
	return tree.nodes.flatMap((node) => {
		const path = node.type === "NewExpression" || isCall(node) ? pathOf(tree, node) : undefined;
		const isPartOfAnother = path !== undefined && pathOf(tree, contextOf(tree, node).holder) !== undefined;
		return path === undefined || path.includes(SELF) || isPartOfAnother ? [] : { path, line: lineOf(node) };
	});
}
