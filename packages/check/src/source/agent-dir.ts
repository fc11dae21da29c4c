import type { Node } from "@babel/types";
import { initialValueOf, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";

/** Stands for a part of a path that is known only at run time, such as the home folder. */
const UNKNOWN = "\0";
const AGENT_DIR = /^(\0|\/(home|Users)\/[^/]+|\/root)\/+\.pi\/+agent(\/|$)/;
const RESPECTS_THE_SETTING = /^(PI_CODING_AGENT_DIR|ENV_AGENT_DIR)$|_CODING_AGENT_DIR$/;

/** A folder there that Pi, and its example of subagents, don't use. */
const OWN_FOLDER =
	/\.pi\/+agent\/+(?!(sessions|extensions|skills|prompts|themes|agents|bin|git|npm)(\/|$))[\w-]+(\/|$)/;
const FILE_NAME = /^\/?\w[\w./-]*\.[a-z]+$/i;

export interface AgentDir {
	readonly line: number;
	/** Whether it leads to a folder of the package's own, and the module names no file that a user might look for there. */
	readonly isPrivate: boolean;
}

/** The path that an expression spells. */
function spell(tree: Tree, node: Node | undefined, depth = 8): string {
	if (!node || depth === 0) return UNKNOWN;
	const part = (inner: Node | undefined): string => spell(tree, inner, depth - 1);
	// As in ctx.cwd and process.cwd(): a project's own .pi is not the user's.
	if (nameOf(node.type === "CallExpression" ? node.callee : node) === "cwd") return ".";
	switch (node.type) {
		case "Identifier": {
			const path = node.name === "CONFIG_DIR_NAME" ? ".pi" : part(initialValueOf(tree, node.name));
			// A variable that holds the folder is reported where it is set, and not at each use.
			return AGENT_DIR.test(path) ? "." : path;
		}
		case "TemplateLiteral":
			return node.quasis
				.map(({ value, tail }, index) => value.cooked + (tail ? "" : part(node.expressions[index])))
				.join("");
		case "BinaryExpression":
			return node.operator === "+" ? part(node.left) + part(node.right) : UNKNOWN;
		case "CallExpression": {
			const { callee } = node;
			const name = nameOf(callee.type === "SequenceExpression" ? (callee.expressions.at(-1) as Node) : callee) ?? "";
			const object = callee.type === "MemberExpression" ? callee.object : undefined;
			if (name === "join" && object?.type === "ArrayExpression")
				return object.elements.map((one) => part(one ?? undefined)).join("/");
			if (/^(join|resolve)\d*$/.test(name)) return node.arguments.map(part).join("/");
			// Text that starts with ~ may be a label for people. It is a path once something expands it.
			const expanded = name === "replace" ? object : /expand|tildify/i.test(name) ? node.arguments[0] : undefined;
			const path = part(expanded);
			return path.startsWith("~/") ? UNKNOWN + path.slice(1) : UNKNOWN;
		}
		default:
			return textOf(node)?.replaceAll("\\", "/") ?? UNKNOWN;
	}
}

/** Whether the path is only what the code falls back on, or compares with, after it has asked Pi or a variable. */
function isFallback(tree: Tree, node: Node): boolean {
	const [parent] = tree.ancestorsOf(node);
	const first = parent?.type === "LogicalExpression" && parent.right === node ? parent.left : undefined;
	if (first?.type === "MemberExpression" && nameOf(first.object) === "env") return true;
	const scope = tree.ancestorsOf(node).find((outer) => "params" in outer || outer.type === "VariableDeclaration");
	const isInScope = ({ start }: Node): boolean =>
		Number(start) >= Number(scope?.start) && Number(start) < Number(scope?.end);
	return tree.nodes.some((other) => other.type === "Identifier" && other.name === "getAgentDir" && isInScope(other));
}

/** The lines that build the path ~/.pi/agent, in a module that doesn't know that users can move it. */
export function findHardcodedAgentDirs(tree: Tree): AgentDir[] {
	const names = tree.nodes.map((node) => nameOf(node) ?? (node.type === "TemplateElement" ? node.value.raw : ""));
	if (!names.some((name) => name.includes("agent")) || names.some((name) => RESPECTS_THE_SETTING.test(name))) return [];
	const paths = tree.nodes.filter((node) => AGENT_DIR.test(spell(tree, node)));
	const isOutermost = (node: Node): boolean => !tree.ancestorsOf(node).some((outer) => paths.includes(outer));
	const namesFile = names.some((name) => FILE_NAME.test(name));
	return paths
		.filter((node) => isOutermost(node) && !isFallback(tree, node))
		.map((node) => ({ line: lineOf(node), isPrivate: !namesFile && OWN_FOLDER.test(spell(tree, node)) }));
}
