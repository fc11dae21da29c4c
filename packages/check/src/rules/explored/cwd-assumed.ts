import { stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import { defineObservedRule } from "../core/observed.ts";

const ELSEWHERE = "~/elsewhere";

/**
 * The package looks for the project's files under `process.cwd()`. That is another folder when Pi is embedded in a
 * program, or has resumed a session of another project.
 * Fix: use `ctx.cwd`.
 */
export const cwdAssumed = defineObservedRule({
	id: "cwd-assumed",
	severity: "warning",
	fix: "Resolve the path against ctx.cwd.",
	oracle: {
		plan(known) {
			const uses = usesThat(known, ({ reads }) => reads.some((path) => !path.startsWith("~")), 1);
			return uses.length > 0 ? [{ conditions: { launchedIn: ELSEWHERE }, steps: stepsOf(uses) }] : [];
		},
		judge({ lookups, calls }) {
			// A factory has no ctx to ask.
			if (calls.some(({ callback }) => callback.kind === "factory")) return [];
			const { path, place } = lookups.find((lookup) => lookup.path.startsWith(`${ELSEWHERE}/`)) ?? {};
			const message = `It looks for ${path?.slice(ELSEWHERE.length + 1)} in the folder where the process was started, which need not be the project.`;
			return place ? [{ ...place, message }] : [];
		},
	},
});
