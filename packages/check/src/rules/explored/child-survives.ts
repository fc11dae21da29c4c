import { stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import { MODEL_COMMAND } from "../../probe/core/samples.ts";
import { defineObservedRule } from "../core/observed.ts";

/** The programs by which a package can kill a tree of processes. */
const KILLERS = /^(taskkill|pkill|pgrep|kill|ps)(\.exe)?$/;

/**
 * A tool runs the model's command in a shell, and the package later kills only that shell. What the command has started
 * goes on running, after Pi too.
 * Fix: start the shell with `detached: true`, and kill its group with `process.kill(-child.pid)`.
 */
export const childSurvives = defineObservedRule({
	id: "child-survives",
	severity: "warning",
	fix: "Start the shell with detached: true, and kill its whole group: process.kill(-child.pid).",
	oracle: {
		plan(known) {
			const uses = usesThat(known, (use) => use.startsPrograms && JSON.stringify(use.steps).includes(MODEL_COMMAND), 1);
			return uses.map((use) => ({ conditions: { programs: "endless" }, steps: stepsOf([use]) }));
		},
		judge({ kills, programs }, { placeOf }) {
			if (kills.some(({ to }) => to === "group") || programs.some((name) => KILLERS.test(name))) return [];
			return kills.flatMap((kill) => {
				const isShell =
					kill.to === "child" &&
					/^(-\w*c|\/c)$/i.test(kill.args.at(-2) ?? "") &&
					kill.args.at(-1)?.includes(MODEL_COMMAND);
				const place = isShell && placeOf(kill.stack);
				return place
					? {
							...place,
							message: "It kills only the shell that runs the model's command, and not what that has started.",
						}
					: [];
			});
		},
	},
});
