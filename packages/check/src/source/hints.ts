import type { Node } from "@babel/types";
import { nameOf, type Tree, textOf } from "@pi-testkit/harness/source";

/** Inputs that a package's source suggests are worth trying. */
export interface Hints {
	/** The strings that it compares something with, each with the command in whose registration that happens. */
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

function comparedIn(node: Node): (Node | null | undefined)[] {
	if (node.type === "SwitchCase") return [node.test];
	if (node.type === "BinaryExpression" && /^[!=]==?$/.test(node.operator))
		return node.left.type === "UnaryExpression" ? [] : [node.left, node.right];
	if (node.type !== "CallExpression" && node.type !== "OptionalCallExpression") return [];
	if (!COMPARES.test(nameOf(node.callee) ?? "")) return [];
	const list = "object" in node.callee && node.callee.object.type === "ArrayExpression" && node.callee.object;
	return list ? list.elements : [node.arguments[0]];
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
	const words = tree.nodes.flatMap((node) =>
		comparedIn(node).flatMap((operand) => {
			const word = textOf(operand)?.trim();
			return word && /^[\w?/-][\w.-]{0,29}$/.test(word) ? { word, command: commandAround(tree, node) } : [];
		}),
	);
	const letters = words.map(({ word }) => word).filter((word) => word.length === 1);
	return {
		words: words.filter(({ word }) => word.length > 1),
		variables: tree.nodes.flatMap(variablesIn).filter((name): name is string => /^[A-Z][A-Z\d_]+$/.test(name ?? "")),
		keys: [...tree.nodes.flatMap((node) => keyIn(node) ?? []), ...letters],
		phrases: tree.nodes
			.flatMap((node) =>
				node.type === "TemplateElement" ? node.value.raw : node.type === "StringLiteral" ? node.value : [],
			)
			.filter((text) => SLIP.test(text)),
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
