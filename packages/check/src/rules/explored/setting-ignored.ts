import { basename } from "node:path";
import type { ProcessCall } from "@pi-testkit/harness";
import { entriesOf } from "../../probe/core/oracle.ts";
import type { Step } from "../../probe/core/scenario.ts";
import { BASH_COMMAND } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";

const PREFIX = "shopt -s expand_aliases";

const SETTINGS: { name: string; value: string; isIgnored(call: ProcessCall): boolean }[] = [
	{ name: "shellCommandPrefix", value: PREFIX, isIgnored: ({ commandLine }) => !commandLine.includes(PREFIX) },
	// Any program but Pi's default is the package's own choice, such as ssh or a sandbox.
	{ name: "shellPath", value: "/bin/sh", isIgnored: ({ command }) => basename(command) === "bash" },
];

/**
 * The package replaces the `bash` tool or runs the user's `!` commands, and the user's `shellCommandPrefix` or
 * `shellPath` no longer applies.
 * Fix: pass the `commandPrefix` and `shellPath` from `pi.getSettings()` on.
 */
export const settingIgnored = defineObservedRule({
	id: "setting-ignored",
	severity: "warning",
	fix: "Give createBashTool or createLocalBashOperations the commandPrefix and shellPath from pi.getSettings().",
	oracle: {
		plan({ tools, events }) {
			const byModel: Step = { type: "callTool", name: "bash", args: { command: BASH_COMMAND } };
			const byUser: Step = { type: "prompt", text: `!${BASH_COMMAND}` };
			const steps = [tools.has("bash") ? byModel : [], events.has("user_bash") ? byUser : []].flat();
			if (steps.length === 0) return [];
			return SETTINGS.map(({ name, value }) => ({ conditions: { settings: { [name]: value } }, steps }));
		},
		judge(outcome, { conditions }) {
			const calls = entriesOf(outcome, "process").filter(({ call }) => call.commandLine.includes(BASH_COMMAND));
			const ignored = SETTINGS.find(
				({ name, value, isIgnored }) =>
					conditions.settings?.[name] === value && calls.some(({ call }) => isIgnored(call)),
			);
			if (!ignored) return [];
			const [subject, apiCall] =
				outcome.step.type === "callTool"
					? ["bash tool", { methods: ["registerTool"], name: "bash" }]
					: ["user_bash handler", { methods: ["on"], name: "user_bash" }];
			return [{ message: `Its ${subject} runs commands without the user's ${ignored.name}.`, subject, apiCall }];
		},
	},
});
