import { entriesOf } from "../../probe/core/oracle.ts";
import { BASH_COMMAND } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";

const PREFIX = "shopt -s expand_aliases";

/**
 * The package replaces the `bash` tool, and the user's `shellCommandPrefix` no longer applies.
 * Fix: give `createBashTool` the `commandPrefix` and `shellPath` from `pi.getSettings()`.
 */
export const settingIgnored = defineObservedRule({
	id: "setting-ignored",
	severity: "warning",
	fix: "Give createBashTool the commandPrefix and shellPath from pi.getSettings().",
	oracle: {
		plan({ tools }) {
			const steps = [{ type: "callTool", name: "bash", args: { command: BASH_COMMAND } }] as const;
			return tools.has("bash") ? [{ conditions: { settings: { shellCommandPrefix: PREFIX } }, steps }] : [];
		},
		judge(outcome, { conditions }) {
			const lines = entriesOf(outcome, "process").map(({ call }) => call.commandLine);
			const isIgnored = lines.some((line) => line.includes(BASH_COMMAND) && !line.includes(PREFIX));
			if (conditions.settings?.shellCommandPrefix !== PREFIX || !isIgnored) return [];
			const message = "Its bash tool runs commands without the user's shellCommandPrefix.";
			return [{ message, apiCall: { methods: ["registerTool"], name: "bash" } }];
		},
	},
});
