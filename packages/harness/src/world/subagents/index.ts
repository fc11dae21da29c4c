import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { contains, show } from "../../core/values/text.ts";
import type { Script } from "../model/script.ts";
import { checkSteps, describeStep } from "../model/steps.ts";
import type { Step } from "../model/types.ts";
import type { SubagentScripts } from "./types.ts";

/** What serves an instance's children. It is loaded when the test first scripts one. */
export interface SubagentService extends Fake, Pick<Script, "hasStep"> {
	/** The reply to a request, if it is that of a child in this process. */
	answer(...args: Parameters<Script["answer"]>): ReturnType<Script["answer"]> | undefined;
}

export interface FakeSubagents extends Fake, SubagentScripts {
	isUsed(): boolean;
	/** The steps for a child with this first prompt. */
	stepsFor(prompt: string): readonly Step[] | undefined;
	serveWith(load: () => Promise<SubagentService>): void;
	readonly service: SubagentService | undefined;
	/** The wait for the service, while it loads. */
	readonly loading: Promise<void> | undefined;
}

interface Rule {
	readonly task: string | RegExp;
	readonly steps: readonly Step[];
}

function create({ faults }: Core): FakeSubagents {
	const rules: Rule[] = [];
	const unused = new Set<Rule>();
	let load: () => Promise<SubagentService>;
	let loading: Promise<void> | undefined;
	let service: SubagentService | undefined;

	async function start(): Promise<void> {
		service = await load();
		loading = undefined;
	}

	return {
		on(task, script) {
			if (typeof task !== "string" && !(task instanceof RegExp)) {
				throw new TypeError(
					`subagents.on takes text from the child's first prompt, or a RegExp. It got ${show(task)}.`,
				);
			}
			const rule = { task, steps: [script].flat() };
			checkSteps(rule.steps);
			if (rules.length === 0) loading = runOutsideScope(start);
			rules.push(rule);
			unused.add(rule);
		},
		isUsed: () => rules.length > 0,
		stepsFor(prompt) {
			const matching = rules.filter(({ task }) => contains(prompt, task));
			for (const rule of matching) unused.delete(rule);
			return matching.at(-1)?.steps;
		},
		serveWith(given) {
			load = given;
		},
		get service() {
			return service;
		},
		get loading() {
			return loading;
		},
		busy: () => service?.busy?.() ?? [],
		clearScript() {
			unused.clear();
			service?.clearScript?.();
		},
		async reportLeftovers() {
			if (loading) await loading;
			service?.reportLeftovers?.();
			for (const { task, steps } of unused) {
				if (steps.length > 0)
					faults.report({
						code: "script-unused",
						script: "steps",
						task,
						left: steps.map((step) => describeStep(step)),
					});
			}
		},
		dispose: () => service?.dispose?.(),
	};
}

/** Which script each child Pi gets. `pi/subagents/` connects that to the children. */
export const subagents: FakeDefinition<FakeSubagents, unknown> = { create };
