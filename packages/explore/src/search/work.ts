/** The cost of a run, counted in what it did, so that a busy machine does as much as an idle one. 1 is about one request. */
import type { Outcome, Run } from "../core/run.ts";

const COST = { load: 3, loadPerStatement: 1 / 500, step: 0.3, screen: 3, key: 0.4, call: 0.25, lookup: 0.03 };

/** Pi evaluates the package again at each start, reload and change of session. */
export const workOfLoad = (statements: number): number => COST.load + statements * COST.loadPerStatement;

function workOfStep({ results, requests, screens, used, programs, http, lookups }: Outcome): number {
	const keys = used.flatMap((one) => (one.type === "pressInNextScreen" ? one.value : []));
	return (
		Math.max(COST.step, results.length, requests.length) +
		screens.length * COST.screen +
		keys.length * COST.key +
		(programs.length + http.length) * COST.call +
		lookups.length * COST.lookup
	);
}

export function workOf({ outcomes }: Run, statements: number): number {
	const loads = outcomes.filter(({ callbacks }) => callbacks.some(({ callback }) => callback.kind === "factory"));
	return outcomes.reduce((sum, one) => sum + workOfStep(one), Math.max(1, loads.length) * workOfLoad(statements));
}
