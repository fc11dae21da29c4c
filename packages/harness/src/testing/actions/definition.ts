import type { Wiring } from "../../pi/wiring.ts";
import type { Action } from "../members/action.ts";

export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;

/** What an action has to work with. */
export interface ActionContext extends Wiring {
	/** Runs `work` once the action has ended, whatever its outcome. The faults of `work` still reject the call. */
	afterwards(work: () => void): void;
}

export interface ActionDefinition<Defined> {
	/** How a test writes it: `["command", "line"]` is `pi.command(action.line)`. `...keys` is a rest parameter. */
	call: readonly [member: string, ...fields: (Extract<keyof Defined, string> | "...keys")[]];
	run(action: Defined, context: ActionContext): unknown;
	/** `run` does its own waiting. Without this, the runner also waits for every run of Pi's that the action started. */
	waitsItself?: true;
	/** It replaces the session or its extensions, and Pi must not be quit in the middle of that. */
	replaces?: true;
	/** It may be done when Pi has quit. */
	afterQuit?: true;
}

export type Definitions<Type extends Action["type"]> = { [One in Type]: ActionDefinition<ActionOf<One>> };
