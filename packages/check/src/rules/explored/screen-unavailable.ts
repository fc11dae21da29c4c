import { entriesOf } from "../../probe/core/oracle.ts";
import { defineObservedRule } from "../core/observed.ts";

/**
 * In `rpc` mode a command opens a custom screen and shows nothing else. `ctx.hasUI` is true there, but `ctx.ui.custom()`
 * does nothing, so the user of an editor or another client gets no answer at all.
 * Fix: check `ctx.mode === "tui"`, and otherwise use `notify` or `select`.
 */
export const screenUnavailable = defineObservedRule({
	id: "screen-unavailable",
	severity: "warning",
	fix: 'Open it only if ctx.mode === "tui", and otherwise use ctx.ui.notify() or ctx.ui.select().',
	oracle: {
		judge(outcome, { conditions }) {
			const { step, screens, calls } = outcome;
			if (conditions.mode !== "rpc" || step.type !== "command" || calls.some(({ error }) => error)) return [];
			const isAnswered =
				entriesOf(outcome, "ui").some(({ call }) =>
					/^(notify|select|confirm|input|editor|setWidget|setEditorText)$/.test(call.method),
				) || entriesOf(outcome, "event").some(({ event }) => event.type === "message_end");
			if (screens.length === 0 || isAnswered) return [];
			const [command = ""] = step.line.split(" ");
			const message = `In rpc mode ${command} shows nothing, because custom screens exist only in the terminal.`;
			// A library may open the screen, and then the package's own line is where it registers the command.
			const apiCall = { methods: ["registerCommand"], name: command.slice(1) };
			return [{ ...screens[0]?.place, extension: calls[0]?.extension, message, apiCall }];
		},
	},
});
