import { defineObservedRule } from "../core/observed.ts";
import { defineRule } from "../core/rule.ts";

const message = "It runs a synchronous command with no timeout at start-up. If that program waits, Pi freezes.";
const fix = "Give the call a timeout, or run it with pi.exec when it is first needed.";

/** The probe also sees a call that start-up reaches through a class or another file. */
const atRunTime = defineObservedRule({
	id: "start-blocks",
	severity: "warning",
	fix,
	oracle: {
		always: true,
		judge: ({ step, blockingCalls }) =>
			step.type === "start" ? blockingCalls.map((place) => ({ ...place, message })) : [],
	},
});

/**
 * The module, its factory or a `session_start` handler runs a synchronous command with no timeout. If the program waits,
 * for a password or a server, Pi freezes before it has drawn anything.
 * Fix: give the call a `timeout`, or run it when it is first needed.
 */
export const startBlocks = defineRule({
	...atRunTime,
	check(subject) {
		const inSource = subject.modules.flatMap(({ file, patterns }) =>
			(patterns?.blockingStarts ?? []).map((line) => ({ message, fix, file, line })),
		);
		return inSource.length > 0 ? inSource : (atRunTime.check?.(subject) ?? []);
	},
});
