/** A fault or a test's failure, with the source that it came from. */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { diffOf, type Section, type Step } from "@pi-testkit/trace";
import { faultOf } from "../../core/fault-log.ts";
import type { PiTestError } from "../../core/faults/error.ts";
import type { Fault } from "../../core/faults/fault.ts";
import { originOfFunction } from "../../core/origin/function.ts";
import { type Frame, framesOf, type Origin, ownFrame } from "../../core/origin/stack.ts";
import { givenHandler } from "../../pi/host/patches.ts";
import type { Content } from "./sections.ts";

/** An error that failed a test, as its runner has it. */
export interface Failure extends Origin {
	readonly name?: string;
	readonly message: string;
	readonly expected?: unknown;
	readonly actual?: unknown;
}

/** The handler of this extension that last ran for this event. */
type FindHandler = (extension: string | undefined, event: string) => object | undefined;

const LINES_AROUND = 4;
/** A bundle may be one line. */
const MAX_COLUMNS = 400;

function placeOf(fault: Fault, findHandler: FindHandler): Frame | undefined {
	const handler = fault.code === "result-ignored" && findHandler(fault.extension, fault.event);
	return handler ? framesOf(originOfFunction(givenHandler(handler)))[0] : fault.place;
}

function sourceAt(title: string, frame: Frame | undefined): Section[] {
	if (!frame) return [];
	const { file, line } = frame;
	const note = `${relative(process.cwd(), file)}:${line}`;
	try {
		const firstLine = Math.max(1, line - LINES_AROUND);
		const lines = new TextDecoder().decode(readFileSync(file)).split(/\r?\n/);
		const source = lines.slice(firstLine - 1, line + LINES_AROUND).map((text) => text.slice(0, MAX_COLUMNS));
		return [{ title, note, source, firstLine, markedLine: line }];
	} catch {
		// A file of the workspace is gone once the instance is disposed.
		return [{ title, note, parts: [] }];
	}
}

const stackOf = (error: unknown): Section[] =>
	Object(error).stack ? [{ title: "Stack", text: String(Object(error).stack), isFolded: true }] : [];

export function stepOfFault(error: PiTestError, findHandler: FindHandler): Content {
	const place = placeOf(faultOf(error) as Fault, findHandler);
	// The stack is that of the test's call if one rejected with the fault, and otherwise that of the report.
	const caller = ownFrame(error, error.extension);
	const isSame = caller?.file === place?.file && caller?.line === place?.line;
	return {
		label: error.code,
		summary: error.message.split("\n")[0] ?? "",
		tone: "bad",
		sections: [
			{ notice: error.message, tone: "bad" },
			...sourceAt("Source", place),
			...sourceAt("Called from", isSame ? undefined : caller),
			...stackOf(error.cause),
		],
	};
}

export function stepOfFailure(failure: Failure): Step {
	const { name = "Error", expected, actual } = failure;
	const message = stripVTControlCharacters(String(failure.message));
	const diff = typeof expected === "string" && typeof actual === "string" ? diffOf(expected, actual) : [];
	return {
		kind: "fault",
		depth: 0,
		label: name,
		summary: message.split("\n")[0] ?? "",
		badge: "test failed",
		tone: "bad",
		sections: [
			{ notice: message, tone: "bad" },
			...(diff.length > 0 ? [{ title: "Difference", note: "− expected, + received", diff }] : []),
			...sourceAt("Source", ownFrame(failure)),
			...stackOf(failure),
		],
	};
}
