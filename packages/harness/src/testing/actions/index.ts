import { show } from "../../core/values/text.ts";
import { describeStep } from "../../world/model/steps.ts";
import type { Action } from "../members/action.ts";
import type { Definitions } from "./definition.ts";
import { EDITOR_ACTIONS } from "./editor.ts";
import { RENDER_ACTIONS } from "./render.ts";
import { RUN_ACTIONS } from "./runs.ts";
import { AUTH_ACTIONS, SESSION_ACTIONS } from "./session.ts";
import { TERMINAL_ACTIONS } from "./terminal.ts";
import { TIME_ACTIONS } from "./time.ts";

/** Every action. One that `Action` lists and this doesn't is a compile error. */
export const ACTIONS: Definitions<Action["type"]> = {
	...RUN_ACTIONS,
	...EDITOR_ACTIONS,
	...SESSION_ACTIONS,
	...AUTH_ACTIONS,
	...RENDER_ACTIONS,
	...TERMINAL_ACTIONS,
	...TIME_ACTIONS,
};

/** The action that a member of `pi` does when it is called with these arguments. */
export function toAction(type: Action["type"], args: unknown[]): Action {
	const [, ...fields] = ACTIONS[type].call;
	const given = fields.map((field, index) => (field === "...keys" ? ["keys", args] : [field, args[index]]));
	return { type, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

/** An action as a test would write it. By default, long values are cut short. */
export function printAction(action: Action, print: (value: unknown) => string = show): string {
	const [member, ...fields] = ACTIONS[action.type].call;
	const args = fields.flatMap((field): string[] | string => {
		const value = Reflect.get(action, field.replace("...", ""));
		if (field === "...keys") return value.map((key: unknown) => print(key));
		return field === "script" && Array.isArray(value)
			? `[${value.map((step) => describeStep(step, print)).join(", ")}]`
			: print(value);
	});
	while (args.at(-1) === "undefined") args.pop();
	return `pi.${member}(${args.join(", ")})`;
}
