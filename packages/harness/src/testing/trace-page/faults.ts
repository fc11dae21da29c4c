/** What went wrong: a fault, a test's failure or a command's finding. The extension's own source comes first. */
import { stripVTControlCharacters } from "node:util";
import { diffOf, type Section, type Step } from "@pi-testkit/trace";
import { faultOf } from "../../core/fault-log.ts";
import type { PiTestError } from "../../core/faults/error.ts";
import { callersOf, type Frame, isAuthors, type Origin, ownFrame } from "../../core/origin/stack.ts";
import { messageOf, show } from "../../core/values/text.ts";
import type { ToolCall } from "../../pi/extensions/handler-log.ts";
import { type Content, changesOf, printContent } from "./sections.ts";
import { type Sources, stackOf } from "./source.ts";

/** An error that failed a test, as its runner has it. */
export interface Failure extends Origin {
	readonly name?: string;
	readonly message: string;
	readonly expected?: unknown;
	readonly actual?: unknown;
}

/** What a command reports of a session. */
export interface TraceFinding {
	readonly rule: string;
	readonly message: string;
	readonly fix?: string;
	/** An error by default. */
	readonly severity?: "error" | "warning" | "note";
	/** A path at which the source can be read. */
	readonly file?: string;
	readonly line?: number;
	/** The world that it needs, such as `git is not installed`. */
	readonly conditions?: readonly string[];
	/** Both sides of a difference. */
	readonly sides?: { readonly note: string; readonly before: unknown; readonly after: unknown };
}

/** Of the calls of tools before a failure, this many are shown with it. */
const LAST_CALLS = 3;

const headlineOf = (message: string): string => message.split("\n")[0] ?? "";
const isSameLine = (a?: Frame, b?: Frame): boolean => a?.file === b?.file && a?.line === b?.line;

/** @param handler That which returned what the fault is about, if one did. */
export function stepOfFault(error: PiTestError, handler: object | undefined, sources: Sources): Content {
	const place = (handler && sources.startOf(handler)) ?? faultOf(error)?.place;
	// The stack has the test's call if one rejected with the fault, and otherwise those that led to the report.
	const caller = callersOf(error).find((frame) => isAuthors(frame.file, error.extension) && !isSameLine(frame, place));
	return {
		label: error.code,
		summary: headlineOf(error.message),
		tone: "bad",
		sections: [
			{ notice: error.message, tone: "bad" },
			...sources.at("Source", place),
			...sources.at("Called from", caller),
			...stackOf(error.cause),
		],
	};
}

/** Pi makes a result of what a tool throws, and drops its stack. */
export function sectionsOfThrow({ name, threw, place }: ToolCall, sources: Sources): Section[] {
	const message = threw instanceof Error ? `${threw.name}: ${threw.message}` : messageOf(threw);
	return [{ notice: `${name} threw ${message}`, tone: "bad" }, ...sources.at("Thrown at", place)];
}

function sectionOfCall({ name, args, result, place, execute }: ToolCall, sources: Sources): Section {
	const { details } = Object(result);
	const text = result ? printContent(result) : "";
	const where = place ?? sources.startOf(execute);
	return {
		title: `${name} ${show(args)}`,
		note: `${place ? "threw" : "returned"}${where ? ` · ${sources.nameOf(where)}` : ""}`,
		parts: [{ data: { text, details } }],
	};
}

/** @param calls Those of the extensions' tools, in order. */
export function stepOfFailure(failure: Failure, calls: readonly ToolCall[], sources: Sources): Step {
	const { name = "Error", expected, actual } = failure;
	const message = stripVTControlCharacters(String(failure.message));
	const diff = typeof expected === "string" && typeof actual === "string" ? diffOf(expected, actual) : [];
	// A tool throws a plain Error on purpose, so that is the cause only if it ended the story or the failure quotes it.
	const cause = calls.findLast(
		({ threw }, at) =>
			threw instanceof Error &&
			(/^(Type|Reference|Range|Syntax)Error$/.test(threw.name) ||
				(at === calls.length - 1 && calls.every((call) => call.threw)) ||
				`${message}\n${actual}`.includes(threw.message.slice(0, 20))),
	);
	const last = calls.slice(-LAST_CALLS).map((call) => sectionOfCall(call, sources));
	return {
		kind: "fault",
		depth: 0,
		label: name,
		summary: headlineOf(message),
		badge: "test failed",
		tone: "bad",
		sections: [
			{ notice: message, tone: "bad" },
			...(cause ? sectionsOfThrow(cause, sources) : []),
			...(diff.length > 0 ? [{ title: "Difference", note: "− expected, + received", diff }] : []),
			...(last.length > 0 ? [{ title: "The tools' last calls", note: "the latest first", parts: last.reverse() }] : []),
			...sources.at("Source", ownFrame(failure)),
			...stackOf(failure),
		],
	};
}

export function stepOfFinding(finding: TraceFinding, sources: Sources): Step {
	const { rule, message, fix, severity = "error", file, line, conditions = [], sides } = finding;
	const tone = severity === "error" ? "bad" : "warning";
	const changes = sides ? changesOf("value", sides.before, sides.after) : [];
	return {
		kind: "fault",
		depth: 0,
		label: rule,
		summary: headlineOf(message),
		badge: finding.severity,
		tone,
		sections: [
			{ notice: fix ? `${message}\nFix: ${fix}` : message, tone },
			...(changes.length > 0 ? [{ title: "Difference", note: sides?.note, parts: changes }] : []),
			...sources.at("Source", file && line ? { file, line } : undefined),
			...(conditions.length > 0 ? [{ title: "It needs", text: conditions.join("\n") }] : []),
		],
	};
}
