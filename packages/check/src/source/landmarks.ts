import type { Node } from "@babel/types";
import { initialValueOf, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";

/** A call of Pi's API, such as `on("input")`, or a change to the system prompt. It gives a line to a finding that has no stack. */
export interface Landmark {
	readonly method: string;
	/** The event, tool, command or key that the call is about. */
	readonly name: string | undefined;
	readonly line: number;
}

const METHODS =
	/^(on|custom|register[A-Z]\w+|set(Widget|Footer|Header|EditorComponent|Status|ActiveTools)|appendEntry|send(User)?Message)$/;

function nameIn(tree: Tree, node: Node | undefined, depth = 3): string | undefined {
	if (!node || depth === 0) return undefined;
	if (node.type === "Identifier") return nameIn(tree, initialValueOf(tree, node.name), depth - 1);
	if (node.type === "CallExpression" && nameOf(node.callee) === "defineTool")
		return nameIn(tree, node.arguments[0], depth);
	if (node.type !== "ObjectExpression") return textOf(node);
	const property = node.properties.find((one) => one.type === "ObjectProperty" && nameOf(one.key) === "name");
	return nameIn(tree, property?.type === "ObjectProperty" ? property.value : undefined, depth - 1);
}

/** As in `return { systemPrompt }`, or any use of `event.systemPromptOptions` on the left of an assignment. */
function setsSystemPrompt(tree: Tree, node: Node): boolean {
	if (node.type === "ObjectProperty" && nameOf(node.key) === "systemPrompt") {
		return /^(ReturnStatement|ArrowFunctionExpression|ConditionalExpression)$/.test(
			tree.ancestorsOf(node)[1]?.type ?? "",
		);
	}
	if (node.type !== "MemberExpression" || nameOf(node) !== "systemPromptOptions") return false;
	return tree.ancestorsOf(node).some((outer) => outer.type === "AssignmentExpression" && outer.start === node.start);
}

export function findLandmarks(tree: Tree): Landmark[] {
	return tree.nodes.flatMap((node) => {
		if (setsSystemPrompt(tree, node)) return [{ method: "systemPrompt", name: undefined, line: lineOf(node) }];
		if (node.type !== "CallExpression" && node.type !== "OptionalCallExpression") return [];
		const method = nameOf(node.callee);
		// Such a call takes a widget or footer down.
		if (node.arguments.some((argument) => argument.type === "Identifier" && argument.name === "undefined")) return [];
		return method && METHODS.test(method)
			? [{ method, name: nameIn(tree, node.arguments[0]), line: lineOf(node) }]
			: [];
	});
}
