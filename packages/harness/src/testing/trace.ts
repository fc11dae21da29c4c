import { relative } from "node:path";
import type { ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { faultOf } from "../core/fault-log.ts";
import type { Frame } from "../core/origin/stack.ts";
import { createSecrets } from "../core/secrets/index.ts";
import { show, textOf } from "../core/values/text.ts";
import type { HandlerLog } from "../pi/extensions/handler-log.ts";
import type { HttpEntry } from "../world/network/types.ts";
import { failureOf } from "../world/processes/record.ts";
import type { ProcessEntry } from "../world/processes/types.ts";
import { DIALOGS } from "../world/user/dialogs.ts";
import type { UiCall } from "../world/user/types.ts";
import { printAction } from "./actions/index.ts";
import type { Action } from "./members/action.ts";
import type { JournalEntry } from "./members/journal.ts";

type Line = [label: string, text: string];

const MAX_LINES = 40;

function lineOfAction(action: Action): Line | undefined {
	if (action.type === "prompt") return ["prompt", show(action.text)];
	if (action.type === "command") return ["command", show(action.line)];
	if (action.type === "fire") return ["fire", show(action.event)];
	// The call that it leads to has a line of its own.
	return action.type === "callTool" ? undefined : ["action", printAction(action)];
}

function lineOfUi(call: UiCall): Line | undefined {
	const title = typeof call.args[0] === "string" ? show(call.args[0]) : "";
	if (call.method === "notify") return ["notify", title];
	if (!DIALOGS.has(call.method)) return undefined;
	return ["dialog", `${call.method}(${title}) → ${"result" in call ? show(call.result) : "no answer"}`];
}

function lineOfEvent(event: ExtensionEvent): Line | undefined {
	if (event.type === "session_start" && event.reason !== "startup") return ["session", event.reason];
	if (event.type === "input" && event.source === "extension") return ["sent", show(event.text)];
	if (event.type === "tool_execution_start") return ["call", `${event.toolName} ${show(event.args)}`];
	if (event.type !== "message_end") return undefined;
	const { message } = event;
	if (message.role === "toolResult") return [message.isError ? "failed" : "result", show(textOf(message.content))];
	if (message.role !== "assistant") return undefined;
	if (message.errorMessage) return ["model", `${message.stopReason}: ${show(message.errorMessage)}`];
	return textOf(message.content) ? ["model", show(textOf(message.content))] : undefined;
}

function lineOfProcess(entry: ProcessEntry): Line {
	const failure = failureOf(entry);
	const output = failure && (entry.stderr || entry.stdout).trim();
	return [
		"process",
		`${show(entry.call.commandLine)}${failure ? ` → ${failure}` : ""}${output ? `: ${show(output)}` : ""}`,
	];
}

function lineOfHttp({ call, status, body }: HttpEntry): Line {
	const refusal = status && status >= 400 && body ? `: ${show(body)}` : "";
	return ["http", `${call.method} ${show(call.url)} → ${status ?? "no response"}${refusal}`];
}

const at = (place: Frame | undefined): string =>
	place ? ` (${relative(process.cwd(), place.file)}:${place.line})` : "";

function lineOf(entry: JournalEntry, log: HandlerLog | undefined): Line | undefined {
	const call = log?.toolCallOf(entry);
	if (call?.threw instanceof Error && call.place)
		return ["threw", `${call.threw.name} in ${call.name}${at(call.place)}`];
	switch (entry.kind) {
		case "action":
			return lineOfAction(entry.action);
		case "event":
			return lineOfEvent(entry.event);
		case "ui":
			return lineOfUi(entry.call);
		case "process":
			return lineOfProcess(entry);
		case "http":
			return lineOfHttp(entry);
		case "subagent":
			return ["subagent", `${show(entry.run.prompt)} → ${entry.run.done ? show(entry.run.text) : "still running"}`];
		case "fault":
			return ["fault", `${entry.error.code}: ${entry.error.message.split("\n")[0]}${at(faultOf(entry.error)?.place)}`];
		default:
			return undefined;
	}
}

/** The last things that happened, for a person who reads a failed test. */
export function traceOf(
	journal: readonly JournalEntry[],
	mask = createSecrets(journal).masker(),
	log?: HandlerLog,
): string[] {
	const all = journal.map((entry) => lineOf(entry, log)).filter((line) => line !== undefined);
	const lines = all.slice(-MAX_LINES).map(([label, text]) => `${label.padEnd(8)} ${mask(text)}`);
	return all.length > MAX_LINES ? [`(${all.length - MAX_LINES} earlier)`, ...lines] : lines;
}
