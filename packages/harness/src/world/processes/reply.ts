import { constants } from "node:os";
import { show } from "../../core/values/text.ts";
import { shellLine } from "./command-line.ts";
import type { ProcessCall, ProcessReply } from "./types.ts";

const isOutput = (value: unknown): boolean => typeof value === "string" || value instanceof Uint8Array;
const isBoolean = (value: unknown): boolean => typeof value === "boolean";

const FIELDS: Record<keyof ProcessReply, (value: unknown) => boolean> = {
	stdout: isOutput,
	stderr: isOutput,
	code: (value) => Number.isInteger(value) && Number(value) >= 0,
	delay: (value) => Number.isFinite(value) && Number(value) >= 0,
	signal: (value) => typeof value === "string" && Object.hasOwn(constants.signals, value),
	missing: isBoolean,
	running: isBoolean,
};

/** A misspelt field, such as `exitCode`, would otherwise pass for success. */
export function checkReply(reply: unknown): ProcessReply {
	const isField = ([name, value]: [string, unknown]): boolean =>
		Object.hasOwn(FIELDS, name) && (value === undefined || FIELDS[name as keyof ProcessReply](value));
	if (typeof reply === "object" && reply && !("then" in reply) && Object.entries(reply).every(isField)) return reply;
	throw new TypeError(
		`${show(reply)} is not a process reply. A reply may have stdout and stderr (text or bytes), ` +
			'code (a whole number from 0), delay (milliseconds), signal (such as "SIGKILL"), and missing or running (true).',
	);
}

/** A shell starts even where the program that it is asked for is missing. */
export function throughShell(reply: ProcessReply, call: ProcessCall): ProcessReply {
	const line = reply.missing ? shellLine(call) : undefined;
	if (line === undefined) return reply;
	return { stderr: `${call.command}: ${line.trim().split(/\s/)[0]}: command not found\n`, code: 127 };
}
