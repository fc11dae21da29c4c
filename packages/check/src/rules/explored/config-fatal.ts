import type { Fault } from "@pi-testkit/harness/internal";
import { usesThat } from "../../probe/core/knowledge.ts";
import { entriesOf, type Trial } from "../../probe/core/oracle.ts";
import { DAMAGED_JSON, TOOL_RUN } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";

const MAX_FILES = 3;
/** Pi has its own way with these. */
const PI_FILE = /\.pi\/(agent\/)?(settings|auth|models|mcp)\.json$/;

function effectOf(fault: Fault | undefined, { known }: Trial): string | undefined {
	// Pi keeps no more than the message of such an error.
	if (fault?.code === "load-failed") return known.unloadable.has(fault.extension) ? undefined : "it doesn't load";
	if (fault?.code !== "handler-error" || fault.problem !== "threw") return undefined;
	if (!/^\s+at JSON\.parse /m.test(String(Object(fault.cause).stack))) return undefined;
	const { callback } = fault;
	if (callback.kind === "handler" && callback.name === "tool_call") return "it blocks the model's calls";
	return /^(timer|promise|callback)$/.test(callback.kind) ? "it crashes Pi" : undefined;
}

/**
 * A JSON file that the package reads has a syntax error, and the package doesn't catch that where it costs the user the
 * session: while it loads, in a timer or loose promise, or in `tool_call`, which blocks every tool.
 * Fix: catch the error, tell the user which file it is, and go on with the defaults.
 */
export const configFatal = defineObservedRule({
	id: "config-fatal",
	severity: "warning",
	fix: "Catch the error, tell the user which file it is, and go on with the defaults.",
	oracle: {
		plan(known) {
			const unasked = usesThat(known, ({ target }) => /^(start|prompt|tool run)/.test(target));
			const paths = unasked
				.flatMap(({ reads }) => reads)
				.filter((path) => path.endsWith(".json") && !PI_FILE.test(path));
			return [...new Set(paths)]
				.slice(0, MAX_FILES)
				.map((path) => ({ conditions: { files: { [path]: DAMAGED_JSON } }, steps: [TOOL_RUN] }));
		},
		judge(outcome, trial) {
			const [path] = Object.entries(trial.conditions.files ?? {}).find(([, text]) => text === DAMAGED_JSON) ?? [];
			const lookup = trial.history.flatMap(({ lookups }) => lookups).findLast((one) => one.path === path);
			if (!lookup) return [];
			return entriesOf(outcome, "fault").flatMap(({ error }) => {
				const effect = effectOf(trial.faultOf(error), trial);
				return effect ? { ...lookup.place, message: `When ${path} has a syntax error, ${effect}.` } : [];
			});
		},
	},
});
