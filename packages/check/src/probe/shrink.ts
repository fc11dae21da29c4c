import type { Scenario } from "./core/scenario.ts";

/** Each attempt starts a Pi. When they are used up, the shortest scenario so far stands. */
const MAX_ATTEMPTS = 40;

/** The shortest scenario that was found for which `shows` holds. It holds for `given`. */
export async function shrink(given: Scenario, shows: (scenario: Scenario) => Promise<boolean>): Promise<Scenario> {
	const tried = new Map<string, boolean>();
	let best = given;

	async function attempt(change: Partial<Scenario>): Promise<boolean> {
		const scenario = { ...best, ...change };
		const key = JSON.stringify(scenario);
		if (!tried.has(key) && tried.size < MAX_ATTEMPTS) tried.set(key, await shows(scenario));
		if (tried.get(key)) best = scenario;
		return tried.get(key) ?? false;
	}
	tried.set(JSON.stringify(given), true);

	// Most faults need no step, or only the last.
	const isShort = (await attempt({ steps: [] })) || (await attempt({ steps: best.steps.slice(-1) }));
	if (!isShort) await tryFewer(best.steps, (steps) => attempt({ steps }));

	for (const name of Object.keys(best.conditions)) await attempt({ conditions: without(best.conditions, name) });
	for (const name of ["env", "files"] as const) {
		for (const key of Object.keys(best.conditions[name] ?? {}))
			await attempt({ conditions: { ...best.conditions, [name]: without(best.conditions[name] ?? {}, key) } });
	}
	// A run with several calls may need only one of them.
	for (const [index, step] of best.steps.entries()) {
		if (step.type !== "prompt" || !step.script || step.script.length < 2) continue;
		for (const one of step.script)
			if (await attempt({ steps: best.steps.with(index, { ...step, script: [one] }) })) break;
	}
	for (const [index, step] of best.steps.entries()) {
		if (step.type === "command")
			await attempt({ steps: best.steps.with(index, { ...step, line: step.line.replace(/ .*/s, "") }) });
		if (step.type !== "callTool") continue;
		await tryFewer(Object.entries(step.args ?? {}), (kept) =>
			attempt({ steps: best.steps.with(index, { ...step, args: Object.fromEntries(kept) }) }),
		);
	}
	return best;
}

/** Calls `shows` with ever fewer of the items, going on from each list for which it holds. It holds for all of them. */
async function tryFewer<Item>(items: readonly Item[], shows: (kept: Item[]) => Promise<boolean>): Promise<void> {
	if (items.length < 2) return;
	const fc = await import("fast-check");
	const property = fc.property(fc.subarray([...items]), async (kept) => !(await shows(kept)));
	// It is bound to fail, and only its shrinking is wanted.
	await Promise.allSettled([fc.assert(property, { examples: [[[...items]]], numRuns: 1 })]);
}

function without<Whole extends object>(whole: Whole, name: string): Whole {
	return Object.fromEntries(Object.entries(whole).filter(([key]) => key !== name)) as Whole;
}
