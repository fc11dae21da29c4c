/** Following calls and values within one module. */
import type { Node } from "@babel/types";
import { contextOf, initialValueOf, isFunction, nameOf, type Tree } from "@pi-testkit/harness/source";

export type Call = Extract<Node, { type: "CallExpression" | "OptionalCallExpression" }>;

export function isCall(node: Node | undefined): node is Call {
	return node?.type === "CallExpression" || node?.type === "OptionalCallExpression";
}

/** `b` for `b()`, for `a.b()`, and for a bundler's `(0, a.b)()`. */
export function calleeOf({ callee }: Call): string | undefined {
	return nameOf(callee.type === "SequenceExpression" ? (callee.expressions.at(-1) as Node) : callee);
}

/** What an expression stands for, behind its casts and the variables that it was put in. */
export function resolved(tree: Tree, node: Node | undefined, depth = 4): Node | undefined {
	if (depth === 0 || !node) return node;
	if (node.type.startsWith("TS") && "expression" in node) return resolved(tree, node.expression as Node, depth - 1);
	return node.type === "Identifier" ? (resolved(tree, initialValueOf(tree, node.name), depth - 1) ?? node) : node;
}

export function functionAround(tree: Tree, node: Node): Node | undefined {
	return tree.ancestorsOf(node).find(isFunction);
}

/** The places where a function is handed on or called: itself, and each use of its name. */
export function usesOfFunction(tree: Tree, node: Node): Node[] {
	const { holder } = contextOf(tree, node);
	const id = node.type === "FunctionDeclaration" ? node.id : holder?.type === "VariableDeclarator" && holder.id;
	return [node, ...(id ? tree.usesOf(nameOf(id) ?? "") : [])];
}
