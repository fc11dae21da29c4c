import { entriesOf } from "../../probe/core/oracle.ts";
import { defineObservedRule } from "../core/observed.ts";
import { defineRule } from "../core/rule.ts";

const message = "It starts pi by name. That fails on Windows, and for users who have no pi on the PATH.";
const fix = "Start process.execPath with process.argv[1] as its first argument.";

/** The explorer also sees a name that the code puts together. Code that knows of Windows may use another there. */
const atRunTime = defineObservedRule({
	id: "pi-by-name",
	severity: "warning",
	fix,
	oracle: {
		judge(outcome, { known }) {
			const isBare = entriesOf(outcome, "process").some(({ call }) => call.command === "pi");
			if (!isBare || known.hints.words.some(({ word }) => word === "win32")) return [];
			return [{ message, apiCall: { methods: ["registerTool"], name: outcome.results[0]?.toolName } }];
		},
	},
});

/**
 * The code starts `pi` by its bare name, with no shell. On Windows that is a `.cmd` file, which Node can't start so, and
 * a user who runs Pi through `npx` or under another name has none on the `PATH`.
 * Fix: start `process.execPath` with `process.argv[1]`, as Pi's subagent example does.
 */
export const piByName = defineRule({
	...atRunTime,
	check(subject) {
		const inSource = subject.modules.flatMap(({ file, patterns }) =>
			(patterns?.barePi ?? []).map((line) => ({ message, fix, file, line })),
		);
		return inSource.length > 0 ? inSource : (atRunTime.check?.(subject) ?? []);
	},
});
