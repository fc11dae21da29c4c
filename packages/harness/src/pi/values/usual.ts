/**
 * The values that Pi's types ask for, which nearly all are. They need no trial, so that a test doesn't pay for one.
 * No value is refused here: any other is left for Pi's components to judge.
 */
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";

type Test = (value: unknown) => boolean;

const isText: Test = (value) => typeof value === "string";
const isFunction: Test = (value) => typeof value === "function";
const isNumber: Test = (value) => typeof value === "number";
const anything: Test = () => true;

const either =
	(...tests: Test[]): Test =>
	(value) =>
		tests.some((test) => test(value));
const optional = (test: Test): Test => either((value) => value === undefined, test);
const listOf =
	(test: Test): Test =>
	(value) =>
		// Unlike `every`, this sees the holes of a list.
		Array.isArray(value) && value.findIndex((item) => !test(item)) < 0;
function having(fields: Record<string, Test>): Test {
	const tests = Object.entries(fields);
	return (value) => Object(value) === value && tests.every(([name, test]) => test(Reflect.get(Object(value), name)));
}

const isBlock = either(
	having({ type: (type) => type === "text", text: isText }),
	having({ type: (type) => type === "thinking", thinking: isText }),
	having({ type: (type) => type === "image", data: isText, mimeType: isText }),
	having({ type: (type) => type === "toolCall", name: isText }),
);

const usage = optional(having({ input: isNumber, output: isNumber, cost: having({ total: isNumber }) }));

export const isUsualResult: Test = having({ content: listOf(isBlock), usage });

export const isUsualMessage: Test = either(
	having({ content: listOf(isBlock), customType: optional(isText), usage }),
	having({ content: isText, customType: optional(isText), role: (role) => role !== "assistant" }),
	having({ summary: isText, tokensBefore: isNumber, usage }),
);

export const isUsualCompletion: Test = having({ value: isText, label: isText, description: optional(isText) });

const isDialogOptions = optional(having({ timeout: optional(isNumber) }));

/** The arguments of each member of `ctx.ui`. A member that Pi adds doesn't compile until it is listed. */
const ARGUMENTS: Record<Exclude<keyof ExtensionUIContext, "theme">, readonly Test[]> = {
	select: [isText, listOf(isText), isDialogOptions],
	confirm: [isText, isText, isDialogOptions],
	input: [isText, optional(isText), isDialogOptions],
	editor: [isText, optional(isText)],
	notify: [isText],
	setStatus: [isText, optional(isText)],
	setWorkingMessage: [optional(isText)],
	setWorkingIndicator: [optional(having({ frames: optional(listOf(isText)), intervalMs: optional(isNumber) }))],
	setWidget: [anything, optional(either(listOf(isText), isFunction))],
	// Pi's own code gets these as they are, with or without a terminal.
	...{ custom: [], setFooter: [], setHeader: [], setEditorComponent: [], addAutocompleteProvider: [] },
	...{ pasteToEditor: [], setEditorText: [], getTheme: [], setTheme: [] },
	// Pi draws any value of these, or they take none.
	...{ onTerminalInput: [], setWorkingVisible: [], setHiddenThinkingLabel: [], setTitle: [], setToolsExpanded: [] },
	...{ getEditorText: [], getEditorComponent: [], getAllThemes: [], getToolsExpanded: [] },
};

export function isUsualCall(method: string, args: readonly unknown[]): boolean {
	return (ARGUMENTS[method as keyof typeof ARGUMENTS] ?? []).every((test, index) => test(args[index]));
}
