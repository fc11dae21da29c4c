import { BOOLEAN, fits, satisfying, shape, TEXT, TEXTS } from "../../core/values/options.ts";
import { show } from "../../core/values/text.ts";
import type { HttpReply } from "./types.ts";

const REPLY = shape({
	status: { type: "integer", minimum: 200, maximum: 599 },
	headers: TEXTS,
	json: {},
	body: { anyOf: [TEXT, satisfying(ArrayBuffer.isView)] },
	delay: { type: "number", minimum: 0 },
	hang: BOOLEAN,
	refused: BOOLEAN,
} satisfies Record<keyof HttpReply, object>);

function isConsistent(reply: HttpReply): boolean {
	if (reply.json !== undefined && reply.body !== undefined) return false;
	const given = Object.values(reply).filter((value) => value !== undefined && value !== false);
	return !(reply.hang || reply.refused) || given.length === 1;
}

/** A misspelt field, such as `statusCode`, would otherwise pass for success. */
export function checkReply(reply: unknown): HttpReply {
	if (fits(REPLY, reply) && isConsistent(reply as HttpReply)) return reply as HttpReply;
	throw new TypeError(
		`${show(reply)} is not an HTTP reply. A reply may have status (200 to 599), headers (an object of strings), delay (milliseconds), and ` +
			"either json or body (text or bytes). Or it is { hang: true }, or { refused: true }.\n" +
			"For a Response, or a body that streams, give a function that makes one for each request.",
	);
}

export function toResponse({ status, headers, json, body }: HttpReply): Response {
	if (json !== undefined) return Response.json(json, { status, headers });
	return new Response((body as ConstructorParameters<typeof Response>[0]) || null, { status, headers });
}
