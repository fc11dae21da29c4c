import { diffOf, type Section, type Step } from "@pi-testkit/trace";
import { faultOf } from "../../core/fault-log.ts";
import { show } from "../../core/values/text.ts";
import type { HandlerCall } from "../../pi/extensions/handler-log.ts";
import { givenHandler } from "../../pi/host/patches.ts";
import type { SubagentEntry } from "../../pi/subagents/types.ts";
import type { Wiring } from "../../pi/wiring.ts";
import { failureOf } from "../../world/processes/record.ts";
import { DIALOGS } from "../../world/user/dialogs.ts";
import { printAction } from "../actions/index.ts";
import type { JournalEntry } from "../members/journal.ts";
import { stepOfEvent } from "./events.ts";
import { stepOfFault } from "./faults.ts";
import { createRequestSteps } from "./requests.ts";
import { bodyOf, type Content, streamed } from "./sections.ts";
import type { Sources } from "./source.ts";

type Entry<Kind> = Extract<JournalEntry, { kind: Kind }>;

export interface Placed {
	readonly step: Step;
	/** The index of its entry in the journal. A subagent's steps all have that of the subagent. */
	readonly position: number;
}

function stepOfAction({ action }: Entry<"action">): Content {
	const { type: _, ...given } = action;
	const call = printAction(action);
	const [, label = "", summary = ""] = /^(.*?)\((.*)\)$/s.exec(call) ?? [];
	const hasArguments = Object.keys(given).length > 0;
	return { label, summary, sections: [{ text: call }, ...(hasArguments ? [{ title: "Arguments", data: given }] : [])] };
}

function stepOfUi({ call }: Entry<"ui">): Content {
	const { method, args, result } = call;
	const sections: Section[] = [{ title: "Arguments", data: args }];
	const summary = args.flatMap((arg) => (typeof arg === "function" || arg === undefined ? [] : show(arg))).join(", ");
	if (!DIALOGS.has(method)) return { label: method, summary, sections };
	if (!("result" in call)) return { label: method, summary, sections, badge: "no answer", tone: "warning" };
	sections.push({ title: "Answer", data: result });
	return { label: method, summary: `${summary} → ${result === undefined ? "dismissed" : show(result)}`, sections };
}

function stepOfProcess(entry: Entry<"process">): Content {
	const { commandLine, command, args, cwd, input, timeout } = entry.call;
	const { code, stdout, stderr, isCut } = entry;
	const failure = failureOf(entry);
	return {
		label: "process",
		summary: commandLine,
		badge: failure ?? (code === 0 ? "exit 0" : "still running"),
		tone: failure ? "warning" : undefined,
		sections: [
			{ text: commandLine },
			...bodyOf("Error output", stderr, isCut),
			...bodyOf("Output", stdout, isCut),
			...bodyOf("Input", input),
			{ title: "Call", data: { command, args, cwd, timeout } },
		],
	};
}

function stepOfHttp({ call: { method, url, headers, body }, status, ...response }: Entry<"http">): Content {
	const isStreamed = /^(data|event):/.test(response.body ?? "") && /"stream": ?true|alt=sse/.test(`${url} ${body}`);
	return {
		label: method,
		summary: url,
		badge: String(status ?? "no response"),
		tone: status && status < 400 ? undefined : "warning",
		sections: [
			{ text: `${method} ${url}` },
			...(isStreamed ? [streamed("Response body")] : bodyOf("Response body", response.body ?? "", response.isCut)),
			...bodyOf("Request body", body),
			{ title: "Request headers", data: headers },
		],
	};
}

function stepOfFile({ operation, path, from, diff }: Entry<"file">): Content {
	const summary = from ? `${from} → ${path}` : path;
	if (!diff) return { label: operation, summary, sections: [{ text: summary }] };
	const hunks = diffOf(diff.before, diff.after, diff.line);
	const count = (sign: string): number =>
		hunks.flatMap(({ lines }) => lines).filter(([first]) => first === sign).length;
	return {
		label: operation,
		summary,
		badge: `+${count("+")} −${count("-")}`,
		sections: [{ title: summary, diff: hunks }],
	};
}

function stepOfSubagent({ run: { prompt, text, done } }: SubagentEntry): Content {
	const sections = [{ title: "Prompt", text: prompt }, ...(text ? [{ title: "Answer", text }] : [])];
	return { label: "subagent", summary: prompt, sections, ...(!done && { badge: "still running", tone: "warning" }) };
}

export const isQuit = (entry: JournalEntry): boolean =>
	entry.kind === "event" && entry.event.type === "session_shutdown" && entry.event.reason === "quit";

/** @param depth That of the subagent whose journal this is, plus one. */
export function stepsOf(journal: readonly JournalEntry[], wiring: Wiring, sources: Sources, depth = 0): Placed[] {
	const stepOfRequest = createRequestSteps(journal);
	const lastCalls = new Map<string | undefined, HandlerCall>();
	let isInAction = false;

	function contentOf(entry: JournalEntry, position: number): Content {
		switch (entry.kind) {
			case "action":
				return stepOfAction(entry);
			case "event": {
				const calls = wiring.handlerLog.callsOf(entry);
				for (const call of calls) lastCalls.set(`${call.extension} ${entry.event.type}`, call);
				return stepOfEvent(entry.event, calls, wiring.handlerLog.toolCallOf(entry), sources);
			}
			case "request":
				return stepOfRequest(entry, position);
			case "ui":
				return stepOfUi(entry);
			case "process":
				return stepOfProcess(entry);
			case "http":
				return stepOfHttp(entry);
			case "file":
				return stepOfFile(entry);
			case "subagent":
				return stepOfSubagent(entry);
			case "fault": {
				const fault = faultOf(entry.error);
				const call = fault?.code === "result-ignored" ? lastCalls.get(`${fault.extension} ${fault.event}`) : undefined;
				return stepOfFault(entry.error, call && givenHandler(call.handler), sources);
			}
		}
	}

	return journal.flatMap((entry, position) => {
		if (entry.kind === "action" || isQuit(entry)) isInAction = false;
		const step = { ...contentOf(entry, position), kind: entry.kind, depth: depth + Number(isInAction) };
		if (entry.kind === "action") isInAction = true;
		const inner = entry.kind === "subagent" ? stepsOf(entry.journal, wiring, sources, step.depth + 1) : [];
		return [step, ...inner.map((placed) => placed.step)].map((one) => ({ step: one, position }));
	});
}
