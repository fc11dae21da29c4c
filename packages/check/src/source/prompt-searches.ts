/** The texts that a module looks for in the system prompt. */
import type { Node } from "@babel/types";
import { contextOf, lineOf, nameOf, type Tree, textOf } from "@pi-testkit/harness/source";
import { type Call, calleeOf, functionAround, isCall, resolved, usesOfFunction } from "./calls.ts";

export interface PromptSearch {
	readonly text: string;
	readonly line: number;
	/** Whether the text is only to be taken out. */
	readonly isRemoval: boolean;
	/** The same for all searches of one function, which may try the wording of several versions of Pi. */
	readonly group: number;
}

const SEARCHES = /^(indexOf|lastIndexOf|includes|startsWith|endsWith|split|replace|replaceAll|match|matchAll|search)$/;

/** Anything shorter is punctuation, or could be anyone's. */
const WORDS = /[a-z]{4}/i;

/** Whether a value is the system prompt, or was cut from it. */
function isPrompt(tree: Tree, given: Node | undefined, depth = 6): boolean {
	if (!given || depth === 0) return false;
	if (nameOf(given) === "systemPrompt") return true;
	const node = resolved(tree, given, 1);
	if (node !== given) return isPrompt(tree, node, depth - 1);
	if (node.type === "LogicalExpression") return isPrompt(tree, node.left, depth - 1);
	if (isCall(node)) return calleeOf(node) === "getSystemPrompt" || isPrompt(tree, objectOf(node), depth - 1);
	const around = node.type === "Identifier" && functionAround(tree, node);
	if (!around || !("params" in around)) return false;
	const position = around.params.findIndex((param) => nameOf(param) === nameOf(node));
	return usesOfFunction(tree, around).some((use) => {
		const { holder } = contextOf(tree, use);
		return isCall(holder) && holder.callee === use && isPrompt(tree, holder.arguments[position], depth - 1);
	});
}

function objectOf({ callee }: Call): Node | undefined {
	return "object" in callee ? callee.object : undefined;
}

/** The text that any match must have: all of a string, or the longest plain part of a RegExp. */
function soughtText(node: Node | undefined): string | undefined {
	if (node?.type !== "RegExpLiteral") return textOf(node);
	if (node.flags.includes("i") || node.pattern.includes("|")) return undefined;
	const parts = node.pattern.split(/\(.*\)|\[.*?\]|\\\w|\\?.?(?:[?*]|\{.*?\})|(?<!\\)[.+^$]/);
	return parts.map((part) => part.replaceAll("\\", "")).toSorted((a, b) => b.length - a.length)[0];
}

export function findPromptSearches(tree: Tree): PromptSearch[] {
	const found = tree.nodes.filter(isCall).flatMap((call) => {
		const [object, [argument], method = ""] = [objectOf(call), call.arguments, calleeOf(call)];
		const [prompt, sought] = /^(test|exec)$/.test(method)
			? [argument, object]
			: SEARCHES.test(method)
				? [object, argument]
				: [];
		const literal = resolved(tree, sought);
		const text = soughtText(literal)?.trim();
		return sought && text && WORDS.test(text) && isPrompt(tree, prompt) ? [{ call, sought, literal, text }] : [];
	});

	/** An extension looks for what it has added itself, so as not to add it twice. */
	function isOwn({ sought, text }: (typeof found)[number]): boolean {
		const isWritten = (node: Node): boolean => !found.some((one) => one.sought === node || one.literal === node);
		const isUsedAsText = (use: Node): boolean => isWritten(use) && tree.parentOf(use)?.type !== "MemberExpression";
		if (sought.type === "Identifier" && tree.usesOf(sought.name).some(isUsedAsText)) return true;
		const wordsOf = (node: Node) =>
			node.type === "TemplateElement" ? node.value.cooked : node.type === "StringLiteral" ? node.value : "";
		return tree.nodes.some(
			(node) => wordsOf(node)?.includes(text) && isWritten(node) && isWritten(tree.parentOf(node) ?? node),
		);
	}

	return found
		.filter((one) => !isOwn(one))
		.map(({ call, text }) => ({
			text,
			line: lineOf(call),
			isRemoval: /^replace/.test(calleeOf(call) ?? "") && textOf(call.arguments[1]) === "",
			group: functionAround(tree, call)?.start ?? 0,
		}));
}
