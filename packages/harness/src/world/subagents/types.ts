import type { Step } from "../model/types.ts";

/** The scripts of the child Pis that an extension starts, in its own process or in another. */
export interface SubagentScripts {
	/**
	 * Scripts the model of each child whose first prompt contains this text or matches this RegExp. Each such child gets
	 * all the steps for itself. The latest `on` that matches wins.
	 */
	on(task: string | RegExp, script: Step | readonly Step[]): void;
}
