/** What a tool gives the model. */
import { isRecord, leavesOf } from "../core/data.ts";
import { defineRule } from "../core/rule.ts";
import type { SeenProgram } from "../core/run.ts";

/** A tool that is this close to Pi's limit has cut its output, and added some words. */
const OUTPUT_SLACK = 1.1;

/**
 * A tool gives the model more than the 50 KB or 2,000 lines at which Pi's own tools stop. One such result can fill the
 * context. The explorer gives tools a file of a megabyte, and has servers and programs answer with as much. It is a note if
 * that program gets none of the model's arguments, and so may be one that never prints much.
 * Fix: cut it with `truncateHead` or `truncateTail`.
 */
export const outputTooLarge = defineRule({
	id: "output-too-large",
	severity: "warning",
	fix: "Cut it with truncateHead or truncateTail, and say where the rest is.",
	fault({ tool, size, limit }, { callbacks, step, programs }, { conditions }) {
		// A program with a fixed command line may be one that never prints much.
		const isOpen = ({ commandLine }: SeenProgram): boolean =>
			leavesOf(Object(step).args).some(([, value]) => typeof value === "string" && commandLine.includes(value));
		const severity =
			conditions.programs === "verbose" && programs.length > 0 && !programs.some(isOpen) ? "note" : undefined;
		const { last } = callbacks.find(({ callback }) => callback.kind === "tool" && callback.name === tool) ?? {};
		// A tool may give back what the model gave it.
		return size > limit * OUTPUT_SLACK && JSON.stringify(step).length < limit / 2
			? { ...last, subject: tool, severity }
			: undefined;
	},
});

/**
 * A tool's program or server has failed, and the result says so only in its `details`, which the model never gets. Pi,
 * the model and other extensions take the call for a success. It is a note if the text tells of the failure and the tool
 * draws its own result, since both the model and the user then know.
 * Fix: throw an error, or return `isError: true`.
 */
export const failureUnmarked = defineRule({
	id: "failure-unmarked",
	severity: "warning",
	fix: "Throw an error, or return isError: true.",
	invariant({ step, results: [result], programs, http, callbacks, drawn }) {
		const failed = programs.find(({ fails }) => fails)?.name ?? (http.some(({ fails }) => fails) && "its server");
		if (step.type !== "callTool" || !failed || !result || result.isError || !isRecord(result.details)) return [];
		const { error, success, ok } = result.details;
		if (!error && success !== false && ok !== false) return [];
		const { extension, last } = callbacks.find(({ callback }) => callback.kind === "tool") ?? {};
		const message = `When ${failed} fails, the tool ${step.name} puts that in its details, and Pi takes the call for a success.`;
		const isKnown = /fail|error/i.test(result.text) && drawn.some(({ by }) => by === `renderResult of ${step.name}`);
		return [{ ...last, extension, message, subject: "failure", severity: isKnown ? "note" : undefined }];
	},
});
