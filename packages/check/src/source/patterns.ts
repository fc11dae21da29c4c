/** Mistakes that show only on another machine, so that running the code can't find them. */
import type { Node } from "@babel/types";
import { contextOf, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";
import { type AgentDir, findHardcodedAgentDirs } from "./agent-dir.ts";
import { type Call, calleeOf, functionAround, isCall, resolved, usesOfFunction } from "./calls.ts";
import { findOwnPaths, type OwnPath } from "./own-paths.ts";
import { findPromptSearches, type PromptSearch } from "./prompt-searches.ts";

/** A list of numbers has the lines where one is. */
export interface Patterns {
	readonly agentDirs: readonly AgentDir[];
	readonly urlsAsPaths: readonly number[];
	readonly barePi: readonly number[];
	readonly blockingStarts: readonly number[];
	readonly namesAsKeys: readonly number[];
	readonly registersProvider: boolean;
	readonly promptSearches: readonly PromptSearch[];
	readonly ownPaths: readonly OwnPath[];
}

function isFileUrl(tree: Tree, given: Node | undefined, depth = 3): boolean {
	const node = resolved(tree, given);
	if (!node || depth === 0) return false;
	if (node.type === "NewExpression" && nameOf(node.callee) === "URL")
		return node.arguments.some((argument) => isFileUrl(tree, argument, depth - 1));
	if (isCall(node)) return calleeOf(node) === "pathToFileURL" || isFileUrl(tree, node.callee, depth - 1);
	return (
		node.type === "MemberExpression" &&
		node.object.type === "MetaProperty" &&
		/^(url|resolve)$/.test(nameOf(node) ?? "")
	);
}

/** Looking at the text, as in `url.pathname.endsWith(".ts")`, does no harm. */
function isUrlAsPath(tree: Tree, node: Node): boolean {
	if (node.type === "VariableDeclarator" && node.id.type === "ObjectPattern") {
		const takesIt = node.id.properties.some((one) => "key" in one && nameOf(one.key) === "pathname");
		return takesIt && isFileUrl(tree, node.init ?? undefined);
	}
	if (node.type !== "MemberExpression" || nameOf(node) !== "pathname" || !isFileUrl(tree, node.object)) return false;
	const { holder } = contextOf(tree, node);
	return !(holder?.type === "MemberExpression" && /^(endsWith|startsWith|includes|match)$/.test(nameOf(holder) ?? ""));
}

/** Whether a call has this option. An object that can't be seen into may have it. */
function mayHaveOption(tree: Tree, call: Call, name: string): boolean {
	return call.arguments.slice(1).some((argument, index, { length }) => {
		const options = resolved(tree, argument);
		if (options?.type === "ObjectExpression")
			return options.properties.some((one) => one.type === "SpreadElement" || nameOf(one.key) === name);
		// The second of two is the list of arguments, except for `exec`, which takes none.
		const isOptions = index === length - 1 && (index > 0 || calleeOf(call) === "execSync");
		return isOptions && options !== undefined && !("params" in options);
	});
}

function isBarePi(tree: Tree, node: Node): boolean {
	if (!isCall(node) || textOf(resolved(tree, node.arguments[0])) !== "pi") return false;
	const name = calleeOf(node) ?? "";
	const isPisExec = name === "exec" && resolved(tree, node.arguments[1])?.type === "ArrayExpression";
	return isPisExec || (/^(spawn|execFile)(Sync|Async)?$/.test(name) && !mayHaveOption(tree, node, "shell"));
}

/** Whether a node runs as the module loads, in the factory, or in a `session_start` handler. */
function runsAtStart(tree: Tree, node: Node, depth = 4): boolean {
	const around = functionAround(tree, node);
	if (!around) return true;
	return (
		depth > 0 &&
		usesOfFunction(tree, around).some((use) => {
			const { value, holder } = contextOf(tree, use);
			if (holder?.type === "ExportSpecifier") return nameOf(holder.exported) === "default";
			if (!isCall(holder)) return holder?.type === "ExportDefaultDeclaration";
			if (holder.callee === value) return runsAtStart(tree, holder, depth - 1);
			return calleeOf(holder) === "on" && textOf(holder.arguments[0]) === "session_start";
		})
	);
}

function isBlockingStart(tree: Tree, node: Node): boolean {
	if (!isCall(node) || !/^(exec|execFile|spawn)Sync$/.test(calleeOf(node) ?? "")) return false;
	return !mayHaveOption(tree, node, "timeout") && runsAtStart(tree, node);
}

function isNameAsKey(tree: Tree, node: Node): boolean {
	if (node.type !== "ObjectProperty" || nameOf(node.key) !== "apiKey") return false;
	return /^(?!NO_|DUMMY|FAKE)[A-Z][A-Z\d_]*_(KEY|TOKEN|SECRET)$/.test(textOf(resolved(tree, node.value)) ?? "");
}

export function findPatterns(tree: Tree): Patterns {
	const linesOf = (isOne: (tree: Tree, node: Node) => boolean): number[] =>
		tree.nodes.filter((node) => isOne(tree, node)).map(lineOf);
	// A module that knows the running Pi's own path uses the bare name only as a last resort.
	const knowsPi = tree.nodes.some((node) => node.type === "MemberExpression" && nameOf(node) === "execPath");
	return {
		agentDirs: findHardcodedAgentDirs(tree),
		urlsAsPaths: linesOf(isUrlAsPath),
		barePi: knowsPi ? [] : linesOf(isBarePi),
		blockingStarts: linesOf(isBlockingStart),
		namesAsKeys: linesOf(isNameAsKey),
		registersProvider: tree.nodes.some((node) => isCall(node) && calleeOf(node) === "registerProvider"),
		promptSearches: findPromptSearches(tree),
		ownPaths: findOwnPaths(tree),
	};
}
