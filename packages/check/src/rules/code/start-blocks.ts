import { defineRule } from "../core/rule.ts";

/**
 * The module, its factory or a `session_start` handler runs a synchronous command with no timeout. If the program waits,
 * for a password or a server, Pi freezes before it has drawn anything.
 * Fix: give the call a `timeout`, or run it when it is first needed.
 */
export const startBlocks = defineRule({
	id: "start-blocks",
	severity: "warning",
	check: ({ modules }) =>
		modules.flatMap(({ file, patterns }) =>
			(patterns?.blockingStarts ?? []).map((line) => ({
				message: "It runs a synchronous command with no timeout at start-up. If that program waits, Pi freezes.",
				fix: "Give the call a timeout, or run it with pi.exec when it is first needed.",
				file,
				line,
			})),
		),
});
