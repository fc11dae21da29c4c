import type { ModelRequest } from "@pi-testkit/harness";
import type { Knowledge } from "../../probe/core/knowledge.ts";
import { entriesOf, type Outcome } from "../../probe/core/oracle.ts";

/** The requests of the agent's loop. An extension's own, and those for a summary, have no tools. */
export function agentRequests(outcome: Outcome): ModelRequest[] {
	return entriesOf(outcome, "request").flatMap(({ request }) => (request.tools.length > 0 ? request : []));
}

/** The latest steps in which the user only talked, so that nothing has been asked to change what the model is sent. */
export function sameConversation(history: readonly Outcome[]): Outcome[] {
	const isTalk = (outcome: Outcome): boolean =>
		/^(prompt|passSeconds|sendMessage)$/.test(outcome.step.type) &&
		!entriesOf(outcome, "event").some(({ event }) => event.type === "session_compact");
	return history.slice(history.findLastIndex((outcome) => !isTalk(outcome)) + 1);
}

/** Providers of Pi's that speak OpenAI's chat format. */
const STRANGERS = ["cerebras", "groq", "huggingface", "deepseek"];

export function isStranger({ hints }: Knowledge, provider: string): boolean {
	return STRANGERS.includes(provider) && !hints.words.some(({ word }) => word === provider);
}

/** A model of a provider that the package's source doesn't name. */
export function strangerTo(known: Knowledge): string | undefined {
	return STRANGERS.flatMap((id) => (isStranger(known, id) && known.models.get(id)) || [])[0];
}
