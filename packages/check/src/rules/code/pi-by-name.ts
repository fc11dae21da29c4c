import { defineRule } from "../core/rule.ts";

/**
 * The code starts `pi` by its bare name, with no shell. On Windows that is a `.cmd` file, which Node can't start so, and
 * a user who runs Pi through `npx` or under another name has none on the `PATH`.
 * Fix: start `process.execPath` with `process.argv[1]`, as Pi's subagent example does.
 */
export const piByName = defineRule({
	id: "pi-by-name",
	severity: "warning",
	check: ({ modules }) =>
		modules.flatMap(({ file, patterns }) =>
			(patterns?.barePi ?? []).map((line) => ({
				message: "It starts pi by name. That fails on Windows, and for users who have no pi on the PATH.",
				fix: "Start process.execPath with process.argv[1] as its first argument.",
				file,
				line,
			})),
		),
});
