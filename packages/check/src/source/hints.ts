import type { Node } from "@babel/types";
import { nameOf, type Tree, textOf } from "@pi-testkit/harness/source";
import { calleeOf, isCall, resolved } from "./calls.ts";

/** Inputs that a package's source suggests are worth trying. */
export interface Hints {
	/** The strings that it compares, looks up or tells users to type, each with the command that it seems to be for. */
	readonly words: readonly { readonly word: string; readonly command?: string }[];
	/** The environment variables that it reads. */
	readonly variables: readonly string[];
	/** The keys that it looks for, by Pi's names. */
	readonly keys: readonly string[];
	/** Its own strings that have a word for a missing value in them, and so mean it. */
	readonly phrases: readonly string[];
}

/** What JavaScript makes of a value that is missing, or is no text. */
export const SLIP = /\b(?:undefined|NaN)\b|\[object Object\]/;

const COMPARES = /^(includes|startsWith|has)$/;

/** The keys or items of a table that is written out in this module. */
function membersOf(tree: Tree, given: Node | undefined): (string | undefined)[] {
	const node = resolved(tree, given);
	if (node?.type === "NewExpression") return membersOf(tree, node.arguments[0]);
	if (node?.type === "ObjectExpression")
		return node.properties.map((one) => ("key" in one ? nameOf(one.key) : undefined));
	if (node?.type !== "ArrayExpression") return [];
	return node.elements.map((one) => textOf(one?.type === "ArrayExpression" ? one.elements[0] : one));
}

function comparedIn(node: Node): (string | undefined)[] {
	if (node.type === "SwitchCase") return [textOf(node.test)];
	if (node.type === "BinaryExpression" && /^[!=]==?$/.test(node.operator))
		return node.left.type === "UnaryExpression" ? [] : [node.left, node.right].map(textOf);
	return isCall(node) && COMPARES.test(calleeOf(node) ?? "") ? [textOf(node.arguments[0])] : [];
}

function lookedUpIn(tree: Tree, node: Node): (string | undefined)[] {
	if (node.type === "MemberExpression" && node.computed) return membersOf(tree, node.object);
	const isLookUp = isCall(node) && /^(includes|has|get)$/.test(calleeOf(node) ?? "");
	return isLookUp && "object" in node.callee ? membersOf(tree, node.callee.object) : [];
}

/** A text for users such as `Usage: /notes add <text> | list`. */
function wordsInUsage(text: string): Hints["words"] {
	return Array.from(text.matchAll(/(?<![\w./])\/([\w:-]+) +([^/\n]+)/g)).flatMap(([, command, rest = ""]) =>
		Array.from(rest.matchAll(/(?:^[[<(]?|\| *)([a-z-][\w-]+)/g), ([, word = ""]) => ({ word, command })),
	);
}

function commandAround(tree: Tree, node: Node): string | undefined {
	const call = tree
		.ancestorsOf(node)
		.find((one) => one.type === "CallExpression" && nameOf(one.callee) === "registerCommand");
	return call?.type === "CallExpression" ? textOf(call.arguments[0]) : undefined;
}

const isEnv = (node: Node | null | undefined): boolean => Boolean(node && nameOf(node) === "env");

function variablesIn(node: Node): (string | undefined)[] {
	if (node.type === "MemberExpression" || node.type === "OptionalMemberExpression")
		return isEnv(node.object) ? [nameOf(node)] : [];
	if (node.type !== "VariableDeclarator" || node.id.type !== "ObjectPattern" || !isEnv(node.init)) return [];
	return node.id.properties.map((property) => ("key" in property ? nameOf(property.key) : undefined));
}

function keyIn(node: Node): string | undefined {
	if (node.type !== "CallExpression" || nameOf(node.callee) !== "matchesKey") return undefined;
	const [, key] = node.arguments;
	// As in `Key.pageUp`.
	return key?.type === "MemberExpression" ? nameOf(key) : textOf(key);
}

export function findHints(tree: Tree): Hints {
	const wordsBy = (textsIn: (node: Node) => (string | undefined)[]): Hints["words"] =>
		tree.nodes.flatMap((node) =>
			textsIn(node).flatMap((text) => {
				const word = text?.trim();
				return word && /^[\w?/-][\w.-]{0,29}$/.test(word) ? { word, command: commandAround(tree, node) } : [];
			}),
		);
	// Only the first few are tried, and a table may be long.
	const words = [...wordsBy(comparedIn), ...wordsBy((node) => lookedUpIn(tree, node))];
	const letters = words.map(({ word }) => word).filter((word) => word.length === 1);
	const texts = tree.nodes.flatMap((node) =>
		node.type === "TemplateElement" ? node.value.raw : node.type === "StringLiteral" ? node.value : [],
	);
	return {
		words: [...words.filter(({ word }) => word.length > 1), ...texts.flatMap(wordsInUsage)],
		variables: tree.nodes.flatMap(variablesIn).filter((name): name is string => /^[A-Z][A-Z\d_]+$/.test(name ?? "")),
		keys: [...tree.nodes.flatMap((node) => keyIn(node) ?? []), ...letters],
		phrases: texts.filter((text) => SLIP.test(text)),
	};
}

export function mergeHints(all: readonly (Hints | undefined)[]): Hints {
	return {
		words: all.flatMap((hints) => hints?.words ?? []),
		variables: [...new Set(all.flatMap((hints) => hints?.variables ?? []))],
		keys: [...new Set(all.flatMap((hints) => hints?.keys ?? []))],
		phrases: all.flatMap((hints) => hints?.phrases ?? []),
	};
}
