import type { ModelRequest } from "@pi-testkit/harness";
import { defineObservedRule } from "../core/observed.ts";
import { agentRequests, sameConversation } from "../core/requests.ts";

/** A note that is added for one request, at or near the end, costs little. */
const MAX_RESENT = 4;

/** How many messages of `before` the provider can no longer take from its cache. */
function countResent(before: ModelRequest, after: ModelRequest): number {
	const textOf = ({ messages }: ModelRequest, index: number): string =>
		JSON.stringify([messages[index]?.role, messages[index]?.content]);
	const first = before.messages.findIndex((_, index) => textOf(before, index) !== textOf(after, index));
	// To cut old results or drop old messages saves tokens, and is worth a miss of the cache to some.
	const isCut = [before, after].every(({ messages }) => messages[first]?.role === "toolResult");
	return first < 0 || isCut || after.messages.length <= before.messages.length ? 0 : before.messages.length - first;
}

/**
 * In a short conversation, and without being asked to, the package changes or inserts an early message. Providers cache
 * a conversation by its beginning, so users pay for all that follows again. Pruning is not reported.
 * Fix: add messages at the end, and leave earlier ones as they were sent.
 */
export const cacheBroken = defineObservedRule({
	id: "cache-broken",
	severity: "warning",
	fix: "Add messages at the end, and leave earlier ones as they were sent.",
	oracle: {
		judge(_, { history, isDeliberate }) {
			if (isDeliberate) return [];
			const requests = sameConversation(history).slice(-2).flatMap(agentRequests);
			if (
				!requests.some(
					(after, index) => index > 0 && countResent(requests[index - 1] as ModelRequest, after) > MAX_RESENT,
				)
			)
				return [];
			const message =
				"It changes an early part of the conversation between two requests, so the provider's prompt cache misses.";
			return [{ message, apiCall: { methods: ["on"], name: "context" } }];
		},
	},
});
