import type { AgentSession, InputEvent } from "@earendil-works/pi-coding-agent";
import { patchPi } from "../host/patches.ts";

/** Starts a run with a prompt of the kit's own, which no `input` handler sees. */
export function promptWithoutInput(session: AgentSession, text: string, source: InputEvent["source"]): Promise<void> {
	const undo = patchPi(session.extensionRunner, "emitInput", "kit's prompt", (real, args) =>
		args[0] === text && args[2] === source ? Promise.resolve({ action: "continue" }) : real(...args),
	);
	return session.prompt(text, { source, expandPromptTemplates: false }).finally(undo);
}
