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
	/** Says how to load the service, which is in `pi/` and can't be imported from here. */
	serveWith(load: () => Promise<SubagentService>): void;
	readonly service: SubagentService | undefined;
	/** The wait for the service, while it loads. */
	readonly loading: Promise<void> | undefined;
}

/** One call of `subagents.on`. */
interface ChildScript {
	readonly task: string | RegExp;
	readonly steps: readonly Step[];
}

function create({ faults }: Core): FakeSubagents {
	const scripts: ChildScript[] = [];
	const unused = new Set<ChildScript>();
	let load: () => Promise<SubagentService>;
	let loading: Promise<void> | undefined;
	let service: SubagentService | undefined;

	async function start(): Promise<void> {
		service = await load();
		loading = undefined;
	}

	return {
		on(task, steps) {
			if (typeof task !== "string" && !(task instanceof RegExp)) {
				throw new TypeError(
					`subagents.on takes text from the child's first prompt, or a RegExp. It got ${show(task)}.`,
				);
			}
			const script = { task, steps: [steps].flat() };
			checkSteps(script.steps);
			if (scripts.length === 0) loading = runOutsideScope(start);
			scripts.push(script);
			unused.add(script);
		},
		isUsed: () => scripts.length > 0,
		stepsFor(prompt) {
			const matching = scripts.filter(({ task }) => contains(prompt, task));
			for (const script of matching) unused.delete(script);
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
