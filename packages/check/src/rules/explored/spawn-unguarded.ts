import { entriesOf } from "../../probe/core/oracle.ts";
import { defineObservedRule } from "../core/observed.ts";

/**
 * The package starts a program and doesn't listen for the child's `error` event. On a machine without that program,
 * nothing catches the error, and Pi crashes.
 * Fix: add `child.on("error", …)`.
 */
export const spawnUnguarded = defineObservedRule({
	id: "spawn-unguarded",
	severity: "warning",
	fix: 'Listen for the child\'s "error" event.',
	explains: ({ trace }, { withheld, callback }) => callback === "callback" && withheld?.name === trace,
	oracle: {
		judge: (outcome, { faultOf }) =>
			entriesOf(outcome, "fault").flatMap(({ error }) => {
				const fault = faultOf(error);
				const { code, syscall, path } = Object(fault?.cause) as NodeJS.ErrnoException;
				const isUncaught =
					fault?.code === "handler-error" && fault.problem === "threw" && fault.callback.kind === "callback";
				if (!isUncaught || code !== "ENOENT" || !syscall?.startsWith("spawn ")) return [];
				const message = `On a machine without the program ${path}, Pi crashes: nothing listens for the child's error.`;
				return { message, extension: fault.extension, subject: path, trace: path };
			}),
	},
});
