import { constants } from "node:os";
import { BOOLEAN, fits, satisfying, TEXT } from "../../core/values/options.ts";
import { show } from "../../core/values/text.ts";
import { shellLine } from "./command-line.ts";
import type { ProcessCall, ProcessReply } from "./types.ts";

const OUTPUT = { anyOf: [TEXT, satisfying((value) => value instanceof Uint8Array)] };

const REPLY = {
	type: "object",
	not: satisfying((value) => "then" in Object(value)),
	additionalProperties: false,
	properties: {
		stdout: OUTPUT,
		stderr: OUTPUT,
		code: { type: "integer", minimum: 0 },
		delay: { type: "number", minimum: 0 },
		signal: { enum: Object.keys(constants.signals) },
		missing: BOOLEAN,
		running: BOOLEAN,
	} satisfies Record<keyof ProcessReply, object>,
};

/** A misspelt field, such as `exitCode`, would otherwise pass for success. */
export function checkReply(reply: unknown): ProcessReply {
	if (fits(REPLY, reply)) return reply as ProcessReply;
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
