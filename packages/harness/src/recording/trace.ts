import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { processWide } from "@pi-testkit/fs/internal";
import { textOf } from "../content.ts";
import type { PiTestError } from "../faults/error.ts";
import { show } from "../faults/wording.ts";
import type { ProcessCall } from "../processes/types.ts";
import type { UiCall } from "../ui/types.ts";

/** The last things that happened in one instance, in order, for a person who reads a failed test. */
export interface Trace {
	note(label: string, text: string): void;
	onEvent(event: ExtensionEvent): void;
	onFault(fault: PiTestError): void;
	lines(): string[];
}

/** A function, because a dialog's answer comes after its place in the order is known. */
type Entry = [label: string, text: () => string];

const MAX_LINES = 40;
const DIALOGS = new Set(["confirm", "select", "input", "editor", "custom"]);

/** The trace of each `FakePi`. */
export const traces: WeakMap<object, Trace> = processWide("traces", () => new WeakMap());

function entryOfUi(call: UiCall): Entry[] {
	const title = typeof call.args[0] === "string" ? show(call.args[0]) : "";
	if (call.method === "notify") return [["notify", () => title]];
	if (!DIALOGS.has(call.method)) return [];
	return [["dialog", () => `${call.method}(${title}) → ${"result" in call ? show(call.result) : "no answer"}`]];
}

function entryOfEvent(event: ExtensionEvent): Entry | undefined {
	if (event.type === "session_start" && event.reason !== "startup") return ["session", () => event.reason];
	if (event.type === "input" && event.source === "extension") return ["sent", () => show(event.text)];
	if (event.type === "tool_execution_start") return ["call", () => `${event.toolName} ${show(event.args)}`];
	if (event.type !== "message_end") return undefined;
	const { message } = event;
	if (message.role === "toolResult")
		return [message.isError ? "failed" : "result", () => show(textOf(message.content))];
	if (message.role !== "assistant") return undefined;
	if (message.errorMessage) return ["model", () => `${message.stopReason}: ${show(message.errorMessage)}`];
	return textOf(message.content) ? ["model", () => show(textOf(message.content))] : undefined;
}

export function createTrace(uiCalls: readonly UiCall[], processCalls: readonly ProcessCall[]): Trace {
	const entries: Entry[] = [];
	const seen = { ui: 0, processes: 0 };
	let dropped = 0;

	/** Dialogs and processes have lists of their own, which are merged in before each later entry. */
	function add(...added: Entry[]): void {
		entries.push(...uiCalls.slice(seen.ui).flatMap(entryOfUi));
		for (const call of processCalls.slice(seen.processes)) entries.push(["process", () => show(call.commandLine)]);
		Object.assign(seen, { ui: uiCalls.length, processes: processCalls.length });
		entries.push(...added);
		dropped += entries.splice(0, Math.max(0, entries.length - MAX_LINES)).length;
	}

	return {
		note: (label, text) => add([label, () => show(text)]),
		onEvent(event) {
			const entry = entryOfEvent(event);
			if (entry) add(entry);
		},
		onFault: ({ code, message }) => add(["fault", () => `${code}: ${message.split("\n")[0]}`]),
		lines() {
			add();
			const lines = entries.map(([label, text]) => `${label.padEnd(8)} ${text()}`);
			return dropped > 0 ? [`(${dropped} earlier)`, ...lines] : lines;
		},
	};
}
