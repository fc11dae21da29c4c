import type { Knowledge } from "../core/knowledge.ts";
import { isDeliberate, type Scenario, type Step } from "../core/scenario.ts";
import { A_MINUTE, COMPACT, CUSTOM_RUN, NEW_SESSION, PROMPT, RELOAD, TOOL_RUN, WIDE_PROMPT } from "../core/steps.ts";
import { distinct } from "../core/uses.ts";

const LENGTH = { minLength: 8, maxLength: 16 };

const MOVES: Step[][] = [
	...[PROMPT, WIDE_PROMPT, TOOL_RUN, CUSTOM_RUN, RELOAD, COMPACT, NEW_SESSION, A_MINUTE].map((step) => [step]),
	[{ type: "interruptNext" }, PROMPT],
	[{ type: "restart" }],
	...[0, -1, -2].map((userMessage): Step[] => [{ type: "navigate", entry: { userMessage } }]),
	[{ type: "fork", entry: { userMessage: -1 } }],
];

/** Sequences of the uses that the pass has tried, mixed with what a user does to a session. */
export async function planRandom(known: Knowledge, seed: number, runs: number): Promise<Scenario[]> {
	const fc = await import("fast-check");
	const uses = [...known.uses.values()].filter(({ steps }) => steps.some(isDeliberate));
	const targets = [...Map.groupBy(uses, ({ target }) => target).values()];
	// A tool with many choices comes up no more often than a command with none.
	const anyUse = targets.map((group) => fc.constantFrom(...distinct(group.map(({ steps }) => steps))));
	const move = fc.constantFrom(...MOVES);
	const next =
		anyUse.length > 0 ? fc.oneof({ arbitrary: fc.oneof(...anyUse), weight: 2 }, { arbitrary: move, weight: 1 }) : move;
	const conditions = distinct([{}, ...[...known.uses.values()].map((use) => use.conditions)]);
	const scenario = fc.record({
		conditions: fc.oneof(fc.constant({}), fc.constantFrom(...conditions)),
		steps: fc.array(next, { ...LENGTH, size: "max" }).map((lists) => lists.flat()),
	});
	return fc.sample(scenario, { seed, numRuns: runs });
}
