import { textOf } from "../../core/values/text.ts";
import { type MessageOf, messageIn } from "./record.ts";
import type { Replaying } from "./replaying.ts";

/** Sends a recorded prompt. Pi saved it with templates expanded, and it is never a command. */
export function sendPrompt({ session, progress, mode }: Replaying, message: MessageOf<"user">): Promise<void> {
	const { content } = message;
	const images = typeof content === "string" ? [] : content.filter((block) => block.type === "image");
	const isNext = messageIn(progress.stage.entry, "user") === message;
	progress.isExpecting = isNext;
	return session.prompt(textOf(content), {
		...(images.length > 0 && { images }),
		...(session.isStreaming && { streamingBehavior: isNext ? "steer" : "followUp" }),
		expandPromptTemplates: false,
		source: mode === "rpc" ? "rpc" : "interactive",
	});
}

/** Queues the next prompt if it was typed before this time, because a tool may be waiting for that. */
export async function queueTypedBefore(replaying: Replaying, time: number): Promise<void> {
	const { progress, session } = replaying;
	let offset = 0;
	while (messageIn(progress.at(offset)?.entry, "assistant")) offset++;
	const next = messageIn(progress.at(offset)?.entry, "user");
	if (next && next.timestamp < time && !session.agent.hasQueuedMessages()) await sendPrompt(replaying, next);
}
