import type { PiTestError } from "@pi-testkit/harness";
import { messageOf } from "../system/error.ts";
import type { Incident, Observer } from "./observer.ts";
import { type ApiCall, START_UP, type Withheld } from "./types.ts";

/** Pi reports the failure of these calls later, without a stack. */
const CALLS: Record<string, string> = { send_user_message: "sendUserMessage", send_message: "sendMessage" };

const UNREACHABLE = /fetch failed|ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH/;

function describeDrawing(message: string): ApiCall & { subject: string } {
	const subject = /^The (.*?) (?:failed|drew)/.exec(message)?.[1] ?? message;
	const name = /"(.*)"/.exec(subject)?.[1] ?? /^render\w+ of (.*)/.exec(subject)?.[1];
	const methods = Object.entries({
		registerTool: /^render/,
		registerMessageRenderer: /^message/,
		registerEntryRenderer: /^entry/,
		setWidget: /^widget/,
		setFooter: /^footer/,
		setHeader: /^header/,
		setEditorComponent: /editor/,
		custom: /^custom/,
	}).flatMap(([method, pattern]) => (pattern.test(subject) ? method : []));
	return { subject, methods, name };
}

/** An error, and those that it wraps. */
function chainOf(error: unknown): Set<unknown> {
	const chain = new Set([error]);
	for (const link of chain) {
		if (link instanceof Error && link.cause) chain.add(link.cause);
		// Node gives one of these, with no message, for a name such as localhost that has several addresses.
		if (link instanceof AggregateError) for (const inner of link.errors) chain.add(inner);
	}
	return chain;
}

/** An error from a withheld program may surface long after the event in which that was started. */
function withheldIn(cause: unknown, step: string): Withheld | undefined {
	const words = [...chainOf(cause)].map(messageOf).join("\n");
	const refused = /would change (.*) on the real disk/.exec(words)?.[1];
	if (refused) return { kind: "write", name: refused };
	if (UNREACHABLE.test(words)) return { kind: "network", name: "a server" };
	// At start-up its holder is another program, or the Pi of an earlier mode, whose process would have ended.
	if (step === START_UP && words.includes("EADDRINUSE")) return { kind: "port", name: "a port" };
	const name = /\bspawn(?:Sync)? (.+) ENOENT|: (\S+): command not found/.exec(words)?.slice(1).find(Boolean);
	return name ? { kind: "program", name } : undefined;
}

/**
 * What a fault of the harness's means to the checker, if anything.
 * @param isStale Whether its cause is what Pi throws at the use of a stale ctx.
 */
export function toIncident(fault: PiTestError, observer: Observer, isStale: boolean): Incident | undefined {
	const { code, cause, extension } = fault;
	const [message = "", ...rest] = fault.message.split("\n");
	const stack = cause instanceof Error ? cause.stack : undefined;
	const thrown = { extension, message, trace: `${fault.message}\n${stack}`, ...observer.placeOf(stack) };
	const { event, step } = observer.progress;

	switch (code) {
		case "load-failed":
			return { ...thrown, rule: code, subject: "load", withheld: withheldIn(fault, step) };
		case "handler-error": {
			const where = /threw in (.*?): /.exec(message)?.[1];
			const call = CALLS[/caused an error in (\w+)/.exec(message)?.[1] ?? ""];
			const apiCall = call
				? { methods: [call] }
				: { methods: ["on"], name: /^its (\w+) handler/.exec(where ?? "")?.[1] ?? event };
			if (!isStale)
				return {
					...thrown,
					rule: code,
					apiCall,
					subject: thrown.file ? undefined : (where ?? call),
					withheld: withheldIn(cause, step),
				};
			return {
				...thrown,
				rule: "stale-context",
				apiCall,
				message: `In ${where ?? "a listener"}, a ctx or pi is used after its session has ended, and Pi throws.`,
			};
		}
		case "event-unknown": {
			const name = /"(.*?)"/.exec(message)?.[1];
			return {
				rule: code,
				extension,
				message,
				subject: name,
				fix: `Listen for an event that Pi has. ${rest.join(" ")}`,
				apiCall: { methods: ["on"], name },
			};
		}
		case "result-ignored": {
			const name = /from (\w+), which/.exec(message)?.[1] ?? event;
			return { rule: code, extension, message, subject: name, fix: rest.join(" "), apiCall: { methods: ["on"], name } };
		}
		case "renderer-failed":
		case "line-too-wide": {
			const { subject, ...apiCall } = describeDrawing(message);
			// Tools may share a renderer, whose one line is then the one cause.
			return { ...thrown, rule: code, subject: thrown.file ? undefined : subject, apiCall };
		}
		default:
			return undefined;
	}
}
