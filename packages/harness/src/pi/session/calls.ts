/** Two calls of a session that a test makes in a way that no user can. */
import type { AgentSession, InputEvent } from "@earendil-works/pi-coding-agent";
import { messageOf } from "../../core/values/text.ts";
import type { Host } from "../host/load.ts";
import { patchPi } from "../host/patches.ts";

/** Starts a run with a prompt of the kit's own, which no `input` handler sees. */
export function promptWithoutInput(session: AgentSession, text: string, source: InputEvent["source"]): Promise<void> {
	const undo = patchPi(session.extensionRunner, "emitInput", "kit's prompt", (real, args) =>
		args[0] === text && args[2] === source ? Promise.resolve({ action: "continue" }) : real(...args),
	);
	return session.prompt(text, { source, expandPromptTemplates: false }).finally(undo);
}

/** How many recent tokens to keep so that there is something to compact: the last turn, or the last message. */
function tokensToKeep(host: Host, session: AgentSession, configured: number): number {
	const { messages } = session;
	const tokensOf = (some: typeof messages): number =>
		some.reduce((sum, message) => sum + host.pi.estimateTokens(message), 0);
	const conversation = messages.filter(({ role }) => role !== "system");
	if (tokensOf(conversation.slice(1)) >= configured) return configured;
	const lastTurn = messages.findLastIndex(({ role }) => role === "user");
	const hasEarlierTurn = messages.findIndex(({ role }) => role === "user") < lastTurn;
	// Pi counts the system messages inside a turn too. Without them it would cut that turn in two.
	return Math.max(1, tokensOf(hasEarlierTurn ? messages.slice(lastTurn) : conversation.slice(-1)));
}

/** Pi's `/compact`, on a session that Pi would call too small too. */
export async function compact(
	host: Host,
	session: AgentSession,
	instructions?: string,
): Promise<{ cancelled: boolean }> {
	const undo = patchPi(session.settingsManager, "getCompactionSettings", "small session", (real, args) => {
		const settings = real(...args);
		return { ...settings, keepRecentTokens: tokensToKeep(host, session, settings.keepRecentTokens) };
	});
	try {
		await session.compact(instructions);
		return { cancelled: false };
	} catch (error) {
		if (messageOf(error) === "Compaction cancelled") return { cancelled: true };
		throw error;
	} finally {
		undo();
	}
}
