import { createFakePi, type Replay } from "@pi-testkit/harness";
import type { Scenario } from "../scenario.ts";
import { optionsOf } from "./run.ts";

/** Replays a session file with the scenario's set-up, and none of its script or answers. */
export async function replayUnderKit(scenario: Scenario, session: string): Promise<Replay> {
	const { files, programs = {}, needsDisk } = scenario;
	const { models: _, ...options } = optionsOf(scenario);
	const pi = await createFakePi({
		...options,
		files: { ...files, "~/recorded.jsonl": session },
		storage: needsDisk ? "disk" : "memory",
		// One that opens at start-up comes before the replay.
		allowFaults: options.allowFaults === "all" ? "all" : [...(options.allowFaults ?? []), "dialog-unscripted"],
		setup({ processes }) {
			for (const [command, reply] of Object.entries(programs)) {
				if (needsDisk) processes.allow(command);
				else processes.on(command, reply);
			}
		},
	});
	return pi.session.replay("~/recorded.jsonl").finally(pi.dispose);
}
