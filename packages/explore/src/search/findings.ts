/** From the cases that runs have shown to the findings that are reported. */
import { distinct } from "../core/data.ts";
import { type Finding, rankOf } from "../core/finding.ts";
import { type Input, isDeliberate } from "../core/input.ts";
import type { Knowledge } from "../core/knowledge.ts";
import { printStep } from "../core/print.ts";
import type { Rule } from "../core/rule.ts";
import type { Run, Runner } from "../core/run.ts";
import { allowForLack, confirm, confirmFatal, isReal, type Replay } from "./confirm.ts";
import { type Case, judgeRelation, judgeRun } from "./judge.ts";

/** A case that doesn't hold may have needed made-up data, so this many of one cause are looked into. */
const MAX_CASES = 3;

/** Keeps the best few cases of each cause: the worst, in the most real and plain world, with the fewest steps. */
export function addCases(byCause: Map<unknown, Case[]>, cases: readonly Case[]): void {
	for (const one of cases) {
		const all = distinct([...(byCause.get(one.finding.cause) ?? []), one], ({ input }) => JSON.stringify(input));
		const order = (a: Case, b: Case): number =>
			Number(isReal(b.input)) - Number(isReal(a.input)) ||
			rankOf(b.finding) - rankOf(a.finding) ||
			Object.keys(a.input.conditions).length - Object.keys(b.input.conditions).length ||
			a.input.steps.length - b.input.steps.length;
		byCause.set(one.finding.cause, all.sort(order).slice(0, MAX_CASES));
	}
}

/**
 * The earlier calls that a crash depends on, such as the `add` before a failing `list`. Crashes that depend on the same
 * calls are one finding. A reload or a restart doesn't count, since each brings the same saved state back.
 */
function badStateOf({ finding: { evidence, severity }, input }: Case): string | undefined {
	const calls = input.steps.slice(0, -1).filter(isDeliberate);
	const isCrash = evidence?.error?.kind === "engine" && severity === "error";
	return isCrash && calls.length > 0 ? JSON.stringify([input.conditions, calls]) : undefined;
}

/** The finding under the rule that names its cause best. */
export function adopt(rules: readonly Rule[], finding: Finding): Finding {
	for (const { id, severity, fix, adopts } of rules) {
		const adopted = adopts?.(finding);
		if (adopted) return { ...finding, rule: id, severity, fix, ...adopted };
	}
	return finding;
}

function findingOf(rules: readonly Rule[], one: Case, isShrunk: boolean): Finding {
	const { conditions, steps } = isShrunk ? one.input : one.whole;
	const reproduction = { conditions, steps, code: steps.map(printStep) };
	// The error's words outlast moved lines, and so keep a finding's id apart from its neighbours'.
	const cause = (isShrunk && badStateOf(one)) || `${one.finding.cause} ${one.finding.evidence?.error?.message ?? ""}`;
	return adopt(rules, { ...one.finding, cause, reproduction });
}

export interface Judges {
	readonly rules: readonly Rule[];
	readonly known: Knowledge;
	readonly run: Runner;
}

/** Gives each case the way to try it on other inputs. Several often need the same input, which runs once. */
function createReplays({ rules, known, run }: Judges): (one: Case) => Replay {
	const judged = new Map<string, Promise<Case[]>>();
	function casesOf(input: Input): Promise<Case[]> {
		const key = JSON.stringify(input);
		if (!judged.has(key))
			judged.set(
				key,
				run(input).then((ran) => judgeRun(rules, ran, known)),
			);
		return judged.get(key) as Promise<Case[]>;
	}
	return ({ relation, finding }) =>
		async (input) => {
			const rule = rules.find(({ id }) => id === finding.rule) as Rule;
			const shown = await (relation ? judgeRelation(rule, relation, input, run) : casesOf(input));
			return shown.find((other) => other.finding.cause === finding.cause);
		};
}

/** @param attempts How many inputs may be tried to shrink each. */
export async function confirmAll(
	byCause: ReadonlyMap<unknown, readonly Case[]>,
	judges: Judges,
	attempts: number,
): Promise<Finding[]> {
	const replayOf = createReplays(judges);
	async function confirmFirst(cases: readonly Case[]): Promise<Finding[]> {
		for (const one of cases) {
			const replay = replayOf(one);
			if (one.finding.evidence?.isFatal) return [findingOf(judges.rules, await confirmFatal(one, replay), false)];
			const isShrunk = attempts > 0 && one.finding.severity !== "note";
			const held = await confirm(isShrunk ? one : { ...one, input: one.whole }, replay, isShrunk ? attempts : 0);
			if (!held) continue;
			// A difference that comes out otherwise on another day, or by chance, is noise.
			const later: Input = { ...held.input, conditions: { ...held.input.conditions, later: true } };
			const isSteady = !one.relation || (await replay(later))?.finding.message === held.finding.message;
			if (isSteady) return [findingOf(judges.rules, held, isShrunk)];
		}
		return [];
	}
	return (await Promise.all([...byCause.values()].map(confirmFirst))).flat();
}

/** What the rules find in one run, whose world the caller has chosen. The relations run their own sides of it. */
export async function judgeOnce(ran: Run, judges: Judges): Promise<Finding[]> {
	const { rules, known, run } = judges;
	const replayOf = createReplays(judges);
	const compared = rules.flatMap((rule) =>
		(rule.relations ?? []).map((one) => judgeRelation(rule, one, ran.input, run)),
	);
	const cases = [...judgeRun(rules, ran, known), ...(await Promise.all(compared)).flat()];
	return Promise.all(cases.map(async (one) => findingOf(rules, await allowForLack(one, replayOf(one)), false)));
}
