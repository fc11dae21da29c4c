import { isPlainObject } from "../../core/values/snapshot.ts";
import { show } from "../../core/values/text.ts";
import type { HttpReply } from "./types.ts";

const isBoolean = (value: unknown): boolean => typeof value === "boolean";

const FIELDS: Record<keyof HttpReply, (value: unknown) => boolean> = {
	status: (value) => Number.isInteger(value) && Number(value) >= 200 && Number(value) <= 599,
	headers: (value) => isPlainObject(value) && Object.values(value).every((header) => typeof header === "string"),
	json: () => true,
	body: (value) => typeof value === "string" || ArrayBuffer.isView(value),
	delay: (value) => Number.isFinite(value) && Number(value) >= 0,
	hang: isBoolean,
	refused: isBoolean,
};

function isReply(reply: unknown): reply is HttpReply {
	if (!isPlainObject(reply)) return false;
	const given = Object.entries(reply).filter(([, value]) => value !== undefined);
	if (reply.json !== undefined && reply.body !== undefined) return false;
	if ((reply.hang || reply.refused) && given.filter(([, value]) => value !== false).length > 1) return false;
	return given.every(([name, value]) => Object.hasOwn(FIELDS, name) && FIELDS[name as keyof HttpReply](value));
}

/** A misspelt field, such as `statusCode`, would otherwise pass for success. */
export function checkReply(reply: unknown): HttpReply {
	if (isReply(reply)) return reply;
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
