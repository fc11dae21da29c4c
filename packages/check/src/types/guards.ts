/** Whether code that names a member which this Pi lacks has allowed for that, as code for several versions does. */
import type { Node } from "@babel/types";
import { contextOf, isTested, nameOf, type Tree } from "@pi-testkit/harness/source";
import { functionAround, isCall, resolved } from "../source/calls.ts";

export type MemberAccess = Extract<Node, { type: "MemberExpression" | "OptionalMemberExpression" }>;

export function isMember(node: Node | undefined): node is MemberAccess {
	return node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression";
}

const holds = (outer: Node, inner: Node): boolean =>
	Number(outer.start) <= Number(inner.start) && Number(inner.end) <= Number(outer.end);

function isCalled(tree: Tree, node: Node): boolean {
	const { value, holder } = contextOf(tree, node);
	return isCall(holder) && holder.callee === value;
}

/**
 * Whether the module asks if there is a member of this name, or sets one itself.
 * @param use Where it is used. For `ctx.a.name`, a test of `ctx.b.name` says nothing, while one of `variable.name` may.
 */
export function asksFor(tree: Tree, name: string, use: MemberAccess | undefined): boolean {
	const isOfAnother = ({ object }: MemberAccess): boolean =>
		isMember(object) && isMember(use?.object) && nameOf(object) !== nameOf(use.object);
	return tree.nodes.some((node) => {
		if (node.type === "BinaryExpression") return node.operator === "in" && nameOf(node.left) === name;
		if (node.type === "AssignmentExpression") return isMember(node.left) && nameOf(node.left) === name;
		if (isCall(node) && /^(has|hasOwn|hasOwnProperty)$/.test(nameOf(node.callee) ?? ""))
			return node.arguments.some((argument) => nameOf(argument) === name);
		return isMember(node) && nameOf(node) === name && isTested(tree, node) && !isOfAnother(node);
	});
}

/** Whether the use is one of several ways, chosen by Pi's version or by what else the same object has or does. */
export function isAlternative(tree: Tree, use: MemberAccess): boolean {
	const nameOfObject = (object: Node): string | undefined => nameOf(resolved(tree, object) ?? object);
	const isSameObject = (object: Node): boolean => nameOfObject(object) === nameOfObject(use.object);
	const scope = functionAround(tree, use);
	const nearby = tree.nodes.filter((node) => !scope || holds(scope, node));
	const siblings = nearby.filter(isMember).filter((node) => node !== use && isSameObject(node.object));
	const methods = siblings.filter((node) => isCalled(tree, node));

	function isFeatureTest(node: Node): boolean {
		if (node.type === "Identifier") return node.name === "VERSION" && tree.usesOf("VERSION").includes(node);
		if (node.type === "BinaryExpression") return node.operator === "in" && isSameObject(node.right);
		if (!isMember(node) || !siblings.includes(node) || !isTested(tree, node)) return false;
		const { holder } = contextOf(tree, node);
		const isTypeTest = holder?.type === "UnaryExpression" && holder.operator === "typeof";
		return isTypeTest || methods.some((method) => nameOf(method) === nameOf(node));
	}
	if (nearby.some((node) => Number(node.start) < Number(use.start) && isFeatureTest(node))) return true;

	// A handler that uses its error reports the failure. One that doesn't, and calls the same object, is a second try.
	return tree.ancestorsOf(use).some((outer) => {
		if (outer.type !== "TryStatement" || !outer.handler) return false;
		const { block, handler } = outer;
		const usesError = handler.param && tree.usesOf(nameOf(handler.param) ?? "").some((one) => holds(handler, one));
		return !usesError && methods.some((method) => holds(holds(block, use) ? handler : block, method));
	});
}

/** Whether an `undefined` in this place throws. */
export function throwsIfUndefined(tree: Tree, use: Node): boolean {
	const { value, holder } = contextOf(tree, use);
	if (holder?.type === "VariableDeclarator") return holder.id.type !== "Identifier";
	return isCalled(tree, use) || (holder?.type === "MemberExpression" && holder.object === value);
}

/** For `const { a } = ctx` with `a` at an offset: the uses of its variable. None if the code allows for `undefined`. */
export function usesOfDestructured(tree: Tree, offset: number): Node[] {
	const property = tree.nodes.find((node) => node.type === "ObjectProperty" && node.start === offset);
	// With a default, the value is a pattern.
	if (property?.type !== "ObjectProperty" || property.value.type !== "Identifier") return [];
	const scope = functionAround(tree, property);
	const uses = tree.usesOf(property.value.name).filter((use) => !scope || holds(scope, use));
	return uses.some((use) => isTested(tree, use)) ? [] : uses;
}
