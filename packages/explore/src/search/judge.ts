/** Has the rules judge a run. It knows none of them by name. */
import { sentence } from "../core/data.ts";
import type { Finding } from "../core/finding.ts";
import { rankOf } from "../core/finding.ts";
import { type Input, isDeliberate, type Step } from "../core/input.ts";
import type { Knowledge } from "../core/knowledge.ts";
import type { Relation, Rule, Sighting, Trial } from "../core/rule.ts";
import { moveOf, type Outcome, type Run, type Runner, unusedIn } from "../core/run.ts";

/** A finding as one input shows it. */
export interface Case {
	readonly finding: Finding;
	/** It ends with the step that showed the finding. */
	readonly input: Input;
	/** The input that was run. Many cases share it. */
	readonly whole: Input;
	/** Set if it takes a second run to show it. */
	readonly relation?: Relation;
	/** What the package asked for in vain on the way. */
	readonly lacked: { readonly programs: readonly string[]; readonly hasServers: boolean };
}

function toFinding(rule: Rule, { subject, ...sighting }: Sighting): Finding {
	const { file, line, extension, message, severity = rule.severity, fix = rule.fix } = sighting;
	const about = subject === undefined ? (file ? `${file}:${line}` : message) : `${extension ?? file ?? ""} ${subject}`;
	const finding = { evidence: {}, ...sighting, rule: rule.id, severity, fix, cause: `${rule.id} ${about}` };
	return {
		...finding,
		message: sentence(message),
		explains: (other) => !!rule.explains?.(finding, other),
	};
}

const hasEffect = ({ refusal, callbacks }: Outcome): boolean => refusal === undefined || callbacks.length > 0;

function lackedIn(outcomes: Run["outcomes"]): Case["lacked"] {
	const programs = outcomes.flatMap((one) => one.programs.filter(({ isOwn, fails }) => isOwn && fails));
	const hasServers = outcomes.some(({ http }) => http.some(({ fails }) => fails));
	return { programs: [...new Set(programs.map(({ name }) => name))], hasServers };
}

/** What the faults and invariants say of one run: for each cause, its first case that is as bad as any. */
export function judgeRun(rules: readonly Rule[], { input, outcomes }: Run, known: Knowledge): Case[] {
	const cases = new Map<unknown, Case>();
	const { conditions } = input;
	for (const [index, outcome] of outcomes.entries()) {
		const history = outcomes.slice(0, index + 1);
		const isAsked = Boolean(conditions.flags ?? conditions.env) || history.some(({ step }) => isDeliberate(step));
		const unused: Step[] = history.flatMap(unusedIn);
		const trial: Trial = { conditions, history, isAsked, known };
		for (const rule of rules) {
			const ofFaults = outcome.faults.flatMap((fault) => {
				const judged = fault.code === rule.id ? rule.fault?.(fault as never, outcome, trial) : undefined;
				return judged ? { message: fault.message, extension: fault.extension, ...fault.line, ...judged } : [];
			});
			for (const sighting of [...ofFaults, ...(rule.invariant?.(outcome, trial) ?? [])]) {
				const finding = toFinding(rule, sighting);
				const earlier = cases.get(finding.cause);
				if (earlier && rankOf(earlier.finding) >= rankOf(finding)) continue;
				const steps = history
					.filter(hasEffect)
					.flatMap(moveOf)
					.filter((step) => !unused.includes(step));
				cases.set(finding.cause, { finding, input: { conditions, steps }, whole: input, lacked: lackedIn(history) });
			}
		}
	}
	return [...cases.values()];
}

/** Runs both sides of a relation, if it applies to the input. */
export async function judgeRelation(rule: Rule, relation: Relation, input: Input, run: Runner): Promise<Case[]> {
	const runs = await Promise.all((relation.sides(input) ?? []).map(run));
	const isWhole = ({ outcomes }: Run): boolean =>
		outcomes.at(-1)?.step.type === "quit" && outcomes.every(({ stuck }) => !stuck);
	const [a, b] = runs;
	if (!a || !b || !runs.every(isWhole)) return [];
	const lacked = { programs: [], hasServers: false };
	// Of those with one cause, the first is kept.
	return relation
		.compare(a, b)
		.map((one) => ({ finding: toFinding(rule, one), input, whole: input, relation, lacked }))
		.sort((first, second) => rankOf(second.finding) - rankOf(first.finding));
}
