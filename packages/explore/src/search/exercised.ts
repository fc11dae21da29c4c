import { moveOf, type Registry, type Run } from "../core/run.ts";

export interface Registered {
	tools: string[];
	commands: string[];
	shortcuts: string[];
	/** Those that it has a handler for. */
	events: string[];
}

/** What of a package was run, so that a clean result can be weighed. */
export interface Exercised extends Registered {
	/** How many inputs were run, each on a fresh Pi, and how many steps they had. */
	runs: number;
	steps: number;
	/** What it registers and was never called. */
	unreached: Registered;
	/** The tools whose every call failed, so that most of their code may not have run. */
	alwaysFailed: string[];
}

/** @internal */
export function createExercise(): { add(run: Run): void; report(registry: Registry): Exercised } {
	const [reached, succeeded] = [new Set<string>(), new Set<string>()];
	const counts = { runs: 0, steps: 0 };
	return {
		add({ outcomes }) {
			counts.runs++;
			for (const outcome of outcomes) {
				counts.steps += moveOf(outcome).length;
				for (const { callback } of outcome.callbacks)
					if ("name" in callback) reached.add(`${callback.kind} ${callback.name}`);
				for (const { toolName, isError } of outcome.results) if (!isError) succeeded.add(toolName);
			}
		},
		report({ tools, commands, shortcuts, events }) {
			function having(isReached: boolean): Registered {
				const pick = (kind: string, names: string[]): string[] =>
					names.filter((name) => reached.has(`${kind} ${name}`) === isReached);
				return {
					tools: pick("tool", Object.keys(tools)),
					commands: pick("command", Object.keys(commands)),
					shortcuts: pick("shortcut", shortcuts),
					events: pick("handler", events),
				};
			}
			const alwaysFailed = having(true).tools.filter((name) => !succeeded.has(name));
			return { ...counts, ...having(true), unreached: having(false), alwaysFailed };
		},
	};
}
