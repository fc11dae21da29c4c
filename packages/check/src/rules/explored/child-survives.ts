import { stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import { entriesOf, type Incident, type Outcome, type Trial } from "../../probe/core/oracle.ts";
import { MODEL_COMMAND } from "../../probe/core/samples.ts";
import { defineObservedRule } from "../core/observed.ts";

/** The programs by which a package can kill a tree of processes. */
const KILLERS = /^(taskkill|pkill|pgrep|kill|ps)(\.exe)?$/;

type Found = Omit<Incident, "rule">[];

function findShellKills({ kills, programs }: Outcome, { placeOf }: Trial): Found {
	if (kills.some(({ to }) => to === "group") || programs.some((name) => KILLERS.test(name))) return [];
	return kills.flatMap((kill) => {
		const isShell =
			kill.to === "child" && /^(-\w*c|\/c)$/i.test(kill.args.at(-2) ?? "") && kill.args.at(-1)?.includes(MODEL_COMMAND);
		const place = isShell && placeOf(kill.stack);
		const message = "It kills only the shell that runs the model's command, and not what that has started.";
		return place ? { ...place, message } : [];
	});
}

/** Any other program that is left may be one that ends by itself at once, which the explorer can't know. */
function findLeft(outcome: Outcome, { history, faultOf }: Trial): Found {
	const escaped = history.filter((one) => one.escape && one.step.type === "callTool");
	const awaited = escaped.flatMap((one) => entriesOf(one, "process").at(-1)?.call.commandLine ?? []);
	return entriesOf(outcome, "fault").flatMap(({ error }) => {
		const fault = faultOf(error);
		if (fault?.code !== "handle-leaked" || fault.handle.kind !== "child") return [];
		const { description } = fault.handle;
		const place = { ...fault.place, extension: fault.extension };
		if (awaited.some((commandLine) => description.includes(commandLine))) {
			const message = "Escape ends the tool's call, but not the program that it waited for. That outlives Pi.";
			return { ...place, message, fix: "Pass the tool's signal to spawn, or kill the child when it aborts." };
		}
		const message = "The model's command is still running after session_shutdown, so pi -p does not exit.";
		return description.includes(MODEL_COMMAND) ? { ...place, message, fix: "Kill it in session_shutdown." } : [];
	});
}

/**
 * A program that a tool started goes on after Pi: Escape ends the call and not the program, nothing ends the model's
 * command at shutdown, or the package kills only the shell, and not what the model's command has started in it.
 * Fix: start the shell with `detached: true`. On abort and in `session_shutdown`, `process.kill(-child.pid)`.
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
		judge: (outcome, trial) => [...findShellKills(outcome, trial), ...findLeft(outcome, trial)],
	},
});
