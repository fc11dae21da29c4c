/** Each place where an extension hands Pi a value, with a right value for it. */
import type { ExtensionAPI, ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import { type FakePi, say } from "../../src/index.ts";
import { textResult, tool } from "../support.ts";
import { host, lines } from "../terminal/support.ts";

export interface Place {
	right(): unknown;
	register(api: ExtensionAPI, value): void;
	act(pi: FakePi, hasTerminal: boolean): Promise<unknown>;
}

const component = () => lines("drawn");
const blocks = () => textResult("fine").content;
const completion = () => ({ value: "one", label: "One", description: "The first" });
const usage = () => {
	const counts = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0 };
	return { ...counts, totalTokens: 2, cost: { ...counts, total: 2 } };
};

const talk = (pi: FakePi) => pi.prompt("Hello", [say("Hi")]);
const call = (pi: FakePi) => pi.callTool("probe", {});
const go = (api: ExtensionAPI, work) =>
	api.registerCommand("go", { handler: async (_, ctx) => void (await work(ctx)) });

/** The arguments of each member. With a function among them, the member is given a factory of the value. */
export const ARGUMENTS: Record<Exclude<keyof ExtensionUIContext, "theme">, () => unknown[]> = {
	select: () => ["Pick", ["a", "b"], { timeout: 60_000 }],
	confirm: () => ["Sure?", "Quite?", {}],
	input: () => ["Name", "yours", {}],
	editor: () => ["Edit", "draft"],
	custom: () => [component, { overlay: true, overlayOptions: { width: 40, anchor: "center", margin: 1 } }],
	notify: () => ["Done", "warning"],
	onTerminalInput: () => [() => undefined],
	setStatus: () => ["key", "on"],
	setWorkingMessage: () => ["Busy"],
	setWorkingVisible: () => [true],
	setWorkingIndicator: () => [{ frames: [".", ":"], intervalMs: 100 }],
	setHiddenThinkingLabel: () => ["Hmm"],
	setWidget: () => ["key", ["a", "b"], { placement: "belowEditor" }],
	setFooter: () => [component],
	setHeader: () => [component],
	setTitle: () => ["Title"],
	pasteToEditor: () => ["pasted"],
	setEditorText: () => ["typed"],
	getEditorText: () => [],
	addAutocompleteProvider: () => [(inner) => inner],
	setEditorComponent: () => [(...args: [never, never, never]) => new host.pi.CustomEditor(...args)],
	getEditorComponent: () => [],
	getAllThemes: () => [],
	getTheme: () => ["dark"],
	setTheme: () => ["dark"],
	getToolsExpanded: () => [],
	setToolsExpanded: () => [true],
};

const DIALOGS = ["select", "confirm", "input", "editor", "custom"];

function member(name: string, right: () => unknown, toArgs = (value) => value): Place {
	return {
		right,
		register: (api, value) => go(api, ({ ui }) => ui[name](...[toArgs(value)].flat())),
		async act(pi, hasTerminal) {
			if (DIALOGS.includes(name)) {
				// Pi's own dialogs are really shown. A component that is broken takes no key.
				if (!hasTerminal || name === "custom") pi.ui.answer(name as "custom", undefined);
				else return Promise.all([pi.command("/go"), pi.terminal.press("escape")]);
			}
			await pi.command("/go");
			if (name.startsWith("setWorking")) await talk(pi);
		},
	};
}

function probe(right: () => unknown, parts: (value) => object): Place {
	const execute = async () => textResult("fine");
	return { right, act: call, register: (api, value) => api.registerTool(tool("probe", execute, parts(value))) };
}

function handler(event: string, right: () => unknown, act: Place["act"] = talk): Place {
	return {
		right,
		act,
		register(api, value) {
			api.registerTool(tool("probe", async () => textResult("fine")));
			api.on(event as "message_end", ({ message }) =>
				event !== "message_end"
					? value
					: message.role === "assistant"
						? { message: { ...message, ...value } }
						: undefined,
			);
		},
	};
}

function command(right: () => unknown, register: (api: ExtensionAPI, value) => () => unknown): Place {
	return { right, register: (api, value) => go(api, register(api, value)), act: (pi) => pi.command("/go") };
}

const complete: Place["act"] = (pi, hasTerminal) =>
	hasTerminal ? pi.terminal.type("/go o\t") : pi.completions("/go o");
const shell: Place["act"] = (pi) => pi.prompt("!ls");
const note = () => ({ customType: "note", content: blocks(), display: true });

async function compact(pi: FakePi) {
	await talk(pi);
	await pi.session.compact();
}

async function goBack(pi: FakePi) {
	await talk(pi);
	await talk(pi);
	await pi.session.navigate(pi.session.entries.find(({ message }) => message?.role === "assistant").id, {
		summarize: true,
	});
}

export const PLACES: Record<string, Place> = {
	...Object.fromEntries(Object.entries(ARGUMENTS).map(([name, right]) => [`ui.${name}`, member(name, right)])),
	...Object.fromEntries(
		["custom", "setHeader", "setFooter", "setEditorComponent", "setWidget"].map((name) => [
			`the component of ui.${name}`,
			member(
				name,
				name === "setEditorComponent" ? () => ({ ...component(), getText: () => "", setText() {} }) : component,
				(value) => (name === "setWidget" ? ["key", () => value] : [() => value]),
			),
		]),
	),
	"a tool's result": probe(
		() => ({ ...textResult("fine", { count: 1 }), usage: usage() }),
		(value) => ({ execute: async () => value }),
	),
	"a tool's update": probe(
		() => textResult("so far", { count: 1 }),
		(value) => ({
			async execute(_id, _args, _signal, onUpdate) {
				onUpdate(value);
				return textResult("fine");
			},
		}),
	),
	renderCall: probe(component, (value) => ({ renderCall: () => value })),
	renderResult: probe(component, (value) => ({ renderResult: () => value })),
	"the lines of a component": probe(
		() => ["one", "two"],
		(value) => ({ renderResult: () => ({ render: () => value, invalidate() {} }) }),
	),
	"a message renderer": command(component, (api, value) => {
		api.registerMessageRenderer("note", () => value);
		return () => api.sendMessage(note());
	}),
	"an entry renderer": command(component, (api, value) => {
		api.registerEntryRenderer("note", () => value);
		return () => api.appendEntry("note");
	}),
	"a Markdown transformer": {
		right: () => "Hi",
		register: (api, value) => api.registerMarkdownTransformer(() => value),
		act: talk,
	},
	sendMessage: command(note, (api, value) => () => api.sendMessage(value)),
	appendEntry: command(
		() => ["note", { count: 1 }],
		(api, value) => () => api.appendEntry(...([value].flat() as [string])),
	),
	setSessionName: command(
		() => "Name",
		(api, value) => () => api.setSessionName(value),
	),
	"a command's completions": {
		right: () => [completion()],
		register: (api, value) =>
			api.registerCommand("go", { handler: async () => {}, getArgumentCompletions: () => value }),
		act: complete,
	},
	"a provider's completions": {
		right: () => [completion()],
		register(api, items) {
			const provider = (inner) => ({
				getSuggestions: async () => ({ items, prefix: "o" }),
				applyCompletion: (...args) => inner.applyCompletion(...args),
			});
			go(api, () => {});
			api.on("session_start", (_, { ui }) => ui.addAutocompleteProvider(provider));
		},
		act: complete,
	},
	tool_call: handler("tool_call", () => ({ block: true, reason: "No" }), call),
	tool_result: handler("tool_result", () => ({ content: blocks(), details: {}, usage: usage() }), call),
	input: handler("input", () => ({ action: "transform", text: "Hey" })),
	before_agent_start: handler("before_agent_start", () => ({ message: note() })),
	message_end: handler("message_end", () => ({ content: blocks(), usage: usage() })),
	turn_end: handler("turn_end", () => ({ entries: [{ type: "custom_message", ...note() }] })),
	user_bash: handler(
		"user_bash",
		() => ({ result: { output: "a.txt", exitCode: 0, cancelled: false, truncated: false } }),
		shell,
	),
	session_before_compact: handler(
		"session_before_compact",
		() => ({ compaction: { summary: "Short", firstKeptEntryId: "none", tokensBefore: 10 } }),
		compact,
	),
	session_before_tree: handler("session_before_tree", () => ({ summary: { summary: "Short" } }), goBack),
};
