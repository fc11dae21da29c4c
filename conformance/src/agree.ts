import type { Storage } from "@pi-testkit/fs";
import { expect } from "vitest";
import { runCommand } from "./command/run.ts";
import { replayUnderKit } from "./kit/replay.ts";
import { runKit } from "./kit/run.ts";
import type { Scenario } from "./scenario.ts";
import { compare, missingFromScreen } from "./transcript/compare.ts";
import type { Transcript } from "./transcript/types.ts";

/** One difference leads to many, and a whole transcript is thousands of lines. */
const SHOWN = 3;

/**
 * Runs the scenario under the `pi` command, and under the kit on disk and in memory, and fails unless they agree.
 * The kit runs with and without its short cuts, and in the tui mode with and without a terminal.
 * It resolves to the command's transcript, for the test to check that the scenario did what it is meant to.
 */
export async function agree(scenario: Scenario): Promise<Transcript> {
	const { transcript: real, sessions } = await runCommand(scenario);
	const storages: Storage[] = scenario.needsDisk ? ["disk"] : ["disk", "memory"];
	const setUps = [
		...storages.map((storage) => ({ storage, shortCuts: true })),
		{ storage: storages.at(-1) as Storage, shortCuts: false },
	];
	for (const { storage, shortCuts } of setUps) {
		for (const terminal of scenario.mode === "tui" ? [false, true] : [false]) {
			const kit = await runKit(scenario, storage, terminal, shortCuts);
			const found = compare(real, kit, scenario, storage, terminal).slice(0, SHOWN);
			const side = (name: "real" | "kit"): unknown => Object.fromEntries(found.map((one) => [one.path, one[name]]));
			const setUp = `the kit, with ${JSON.stringify({ storage, terminal, shortCuts })},`;
			expect(side("kit"), `where ${setUp} first differs from pi`).toStrictEqual(side("real"));
			expect(missingFromScreen(real, kit), `what ${setUp} shows and pi doesn't`).toEqual([]);
		}
	}
	for (const session of sessions) {
		const { differences } = await replayUnderKit(scenario, session);
		// The context probe saves what no two runs share, such as the session's file and how often its factory has run.
		const repeatable = differences.filter(({ message }) => !message.includes('entry "context"'));
		expect(repeatable, "how a replay of pi's session file departs from it").toEqual([]);
	}
	return real;
}
