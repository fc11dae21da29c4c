/** Sends a message as a provider's server does: as server-sent events, a few characters at a time. */
import { firstHalf, streamedText } from "../message.ts";
import type { ModelReply } from "../types.ts";
import type { Format, Outgoing, WireEvent } from "./format.ts";

const PIECES = /.{1,16}/gsu;

type Ending = Pick<ModelReply, "error" | "cutOff">;

function* eventsOf(format: Format, message: Outgoing, { error, cutOff }: Ending): Generator<WireEvent> {
	const encoder = format(message);
	yield* encoder.start();
	for (const [index, block] of message.content.entries()) {
		const isCut = cutOff && index === message.content.length - 1;
		yield* encoder.open(block, index);
		const text = isCut ? firstHalf(block) : streamedText(block);
		for (const piece of text.match(PIECES) ?? []) yield* encoder.delta(block, index, piece);
		if (!isCut) yield* encoder.close(block, index);
	}
	if (error !== undefined) yield encoder.fail(error);
	else if (!cutOff) yield* encoder.end();
}

/** A network may split a character, so each event that has a wide one is split there. A parser must cope. */
function chunksOf(event: WireEvent): Uint8Array[] {
	const name = typeof event !== "string" && event.type ? `event: ${event.type}\n` : "";
	const bytes = Buffer.from(`${name}data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
	const inside = bytes.findIndex((byte) => byte > 0x7f) + 1;
	return inside > 0 ? [bytes.subarray(0, inside), bytes.subarray(inside)] : [bytes];
}

export function streamResponse(format: Format, message: Outgoing, ending: Ending): Response {
	const chunks = [...eventsOf(format, message, ending)].flatMap(chunksOf);
	return new Response(ReadableStream.from(chunks), { headers: { "content-type": "text/event-stream" } });
}
