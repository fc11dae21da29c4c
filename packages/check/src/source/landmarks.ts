import type { Node } from "@babel/types";
import { initialValueOf, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";

/** A call of Pi's API that registers something. It gives a line to a finding that has no stack. */
export interface Landmark {
	readonly method: string;
	/** The event, tool, command or key that the call is about. */
	readonly name: string | undefined;
	readonly line: number;
}

const METHODS = /^(on|register[A-Z]\w+|set(Footer|Header|EditorComponent))$/;

function nameIn(tree: Tree, node: Node | undefined, depth = 3): string | undefined {
	if (!node || depth === 0) return undefined;
	if (node.type === "Identifier") return nameIn(tree, initialValueOf(tree, node.name), depth - 1);
	if (node.type === "CallExpression" && nameOf(node.callee) === "defineTool")
		return nameIn(tree, node.arguments[0], depth);
	if (node.type !== "ObjectExpression") return textOf(node);
	const property = node.properties.find((one) => one.type === "ObjectProperty" && nameOf(one.key) === "name");
	return nameIn(tree, property?.type === "ObjectProperty" ? property.value : undefined, depth - 1);
}

export function findLandmarks(tree: Tree): Landmark[] {
	return tree.nodes.flatMap((node) => {
		if (node.type !== "CallExpression" && node.type !== "OptionalCallExpression") return [];
		const method = nameOf(node.callee);
		// Such a call takes a footer or editor down.
		if (node.arguments.some((argument) => argument.type === "Identifier" && argument.name === "undefined")) return [];
		return method && METHODS.test(method)
			? [{ method, name: nameIn(tree, node.arguments[0]), line: lineOf(node) }]
			: [];
	});
}
