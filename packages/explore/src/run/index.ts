/** Runs inputs in this process, each on a fresh Pi, with the package's code instrumented. */
import { processWide } from "@pi-testkit/fs/internal";
import { addTransform } from "@pi-testkit/harness/internal";
import type { Conditions, Input } from "../core/input.ts";
import { type Finished, type Session, startSession } from "./session.ts";
import type { Subject } from "./subject.ts";

export type { Finished } from "./session.ts";
export { createSubject, type Subject } from "./subject.ts";

/** The counters don't know which instance they run for, so the runs of one process take turns. */
const turns = processWide("explorer's turns", () => ({ last: Promise.resolve() as Promise<unknown> }));

/** What the package has put in a global would reach the next run, which stands for another process. */
function forgetGlobals({ probe }: Subject, before: ReadonlySet<PropertyKey>): void {
	for (const key of Reflect.ownKeys(globalThis).filter((one) => !before.has(one)))
		if (probe.mentions(typeof key === "symbol" ? String(key.description) : key))
			Reflect.deleteProperty(globalThis, key);
}

/** Starts a Pi, hands it to `use`, and ends it. */
export function withSession(
	subject: Subject,
	conditions: Conditions,
	hasTerminal: boolean,
	use: (session: Session) => Promise<unknown>,
): Promise<Finished> {
	async function run(): Promise<Finished> {
		const { probe, shorten } = subject;
		const [globals, stackTraceLimit] = [new Set(Reflect.ownKeys(globalThis)), Error.stackTraceLimit];
		const removeTransform = addTransform((source, file) => {
			const name = shorten(file);
			return name ? probe.transform(source, name) : source;
		});
		Error.stackTraceLimit = 40;
		try {
			const session = await startSession(subject, conditions, hasTerminal);
			const [used] = await Promise.allSettled([use(session)]);
			const finished = await session.end();
			if (used.status === "rejected") throw used.reason;
			return { ...finished, run: { ...finished.run, modules: probe.takeModules() } };
		} finally {
			removeTransform();
			Error.stackTraceLimit = stackTraceLimit;
			forgetGlobals(subject, globals);
		}
	}
	const finished = turns.last.then(run);
	turns.last = Promise.allSettled([finished]);
	return finished;
}

export function runInput(subject: Subject, { conditions, steps }: Input): Promise<Finished> {
	// Pi's terminal doubles the cost of a step.
	const hasTerminal = conditions.terminal !== undefined || steps.some(({ type }) => type === "pressInNextScreen");
	return withSession(subject, conditions, hasTerminal, async (session) => {
		for (const step of steps) await session.step(step);
	});
}
