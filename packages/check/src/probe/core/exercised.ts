export interface Registered {
	tools: string[];
	commands: string[];
	shortcuts: string[];
	/** Those that it has a handler for. */
	events: string[];
}

/** What of a package was run, so that a clean result can be weighed. */
export interface Exercised extends Registered {
	/** How many scenarios were run, each on a fresh Pi, and how many steps they had. */
	runs: number;
	steps: number;
	/** What it registers and was never called. */
	unreached: Registered;
	/** The tools whose every call failed, so that most of their code may not have run. */
	alwaysFailed: string[];
	/** The parts of the exploration for which the time limit left no time. */
	skipped?: string[];
}
