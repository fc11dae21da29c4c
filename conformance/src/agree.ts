import type { Storage } from "@pi-testkit/fs";
import { expect } from "vitest";
import { runCommand } from "./command/run.ts";
import { runKit } from "./kit/run.ts";
import type { Scenario } from "./scenario.ts";
import { compare } from "./transcript/compare.ts";
import type { Transcript } from "./transcript/types.ts";

/** One difference leads to many, and a whole transcript is thousands of lines. */
const SHOWN = 3;

/**
 * Runs the scenario under the `pi` command, and under the kit on disk and in memory, and fails unless they agree.
 * It resolves to the command's transcript, for the test to check that the scenario did what it is meant to.
 */
export async function agree(scenario: Scenario): Promise<Transcript> {
	const real = await runCommand(scenario);
	const storages: Storage[] = scenario.needsDisk ? ["disk"] : ["disk", "memory"];
	for (const storage of storages) {
		const found = compare(real, await runKit(scenario, storage), scenario, storage).slice(0, SHOWN);
		const side = (name: "real" | "kit"): unknown => Object.fromEntries(found.map((one) => [one.path, one[name]]));
		expect(side("kit"), `where the kit, with ${storage} storage, first differs from pi`).toStrictEqual(side("real"));
	}
	return real;
}
