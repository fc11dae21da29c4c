import { stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import { NOTES_FILE } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";

/**
 * A tool gives the model more than the 50 KB or 2,000 lines at which Pi's own tools stop. One such result can fill the
 * context. The explorer has programs and servers answer with a megabyte, and gives tools a file as long.
 * Fix: cut it with `truncateHead` or `truncateTail`.
 */
export const outputTooLarge = defineObservedRule({
	id: "output-too-large",
	severity: "warning",
	fix: "Cut it with truncateHead or truncateTail, and say where the rest is.",
	oracle: {
		plan(known) {
			const uses = usesThat(known, ({ target, reads }) => target.startsWith("callTool") && reads.includes(NOTES_FILE));
			return uses.length > 0 ? [{ conditions: { longFile: true }, steps: stepsOf(uses) }] : [];
		},
		// The harness has a fault for it.
		judge: () => [],
	},
});
