import type { Node } from "@babel/types";
import { contextOf, nameOf, type Tree } from "./tree.ts";

export function isFunction(node: Node): boolean {
	return "params" in node;
}

/** Whether the code asks if the value is there, as in `typeof x`, `x ?? y`, `x?.()` and `if (x)`. */
export function isTested(tree: Tree, node: Node): boolean {
	const { value, holder } = contextOf(tree, node);
	switch (holder?.type) {
		case "UnaryExpression":
			return holder.operator === "typeof" || holder.operator === "!";
		case "LogicalExpression":
			return holder.left === value || isTested(tree, holder);
		case "IfStatement":
		case "ConditionalExpression":
			return holder.test === value;
		case "OptionalCallExpression":
			return holder.optional && holder.callee === value;
		case "OptionalMemberExpression":
			return holder.optional && holder.object === value;
		case "BinaryExpression":
			return [holder.left, holder.right].some((side) => side.type === "NullLiteral" || nameOf(side) === "undefined");
		case "VariableDeclarator":
			return (
				holder.id.type === "Identifier" &&
				holder.init === value &&
				tree.usesOf(holder.id.name).some((use) => isTestedHere(tree, use))
			);
		default:
			return false;
	}
}

/** Follows no further variable, so that `const a = b, b = a` ends. */
function isTestedHere(tree: Tree, use: Node): boolean {
	return !tree
		.ancestorsOf(use)
		.slice(0, 2)
		.some(({ type }) => type === "VariableDeclarator")
		? isTested(tree, use)
		: false;
}

function handlesRejection(node: Node, inner: Node): boolean {
	if (node.type !== "CallExpression") return false;
	const method = nameOf(node.callee);
	if (method === "allSettled") return true;
	return node.callee === inner && (method === "catch" || (method === "then" && node.arguments.length > 1));
}

function functionName(tree: Tree, node: Node): string | undefined {
	if (node.type === "FunctionDeclaration") return node.id?.name;
	const parent = tree.parentOf(node);
	return parent?.type === "VariableDeclarator" ? nameOf(parent.id) : undefined;
}

/** Whether a failure at `node` is caught: there, or around every call of the function that it is in. */
export function isCaught(tree: Tree, node: Node, depth = 2): boolean {
	let inner = node;
	for (const outer of tree.ancestorsOf(node)) {
		if (outer.type === "TryStatement" && outer.block === inner && outer.handler) return true;
		if (handlesRejection(outer, inner)) return true;
		if (isFunction(outer)) {
			const uses = tree.usesOf(functionName(tree, outer) ?? "");
			return depth > 0 && uses.length > 0 && uses.every((use) => isCaught(tree, use, depth - 1));
		}
		inner = outer;
	}
	return false;
}
