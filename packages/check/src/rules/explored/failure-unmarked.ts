import { isRecord } from "../../targets/manifest.ts";
import { defineObservedRule } from "../core/observed.ts";

/**
 * A tool's program or server has failed, and the result says so only in its `details`, which the model never gets. Pi,
 * the model and other extensions take the call for a success.
 * Fix: throw an error, or return `isError: true`.
 */
export const failureUnmarked = defineObservedRule({
	id: "failure-unmarked",
	severity: "warning",
	fix: "Throw an error, or return isError: true.",
	oracle: {
		judge({ step, results: [result], programs, hosts }, { conditions }) {
			const failed =
				(conditions.programs === "failing" && programs.length > 0) ||
				(conditions.servers === "failing" && hosts.length > 0);
			if (step.type !== "callTool" || !failed || !result || result.isError || !isRecord(result.details)) return [];
			const { error, success, ok } = result.details;
			if (!error && success !== false && ok !== false) return [];
			const message = `When ${programs[0] ?? "its server"} fails, the tool ${step.name} puts that in its details, and Pi takes the call for a success.`;
			return [{ message, subject: step.name, apiCall: { methods: ["registerTool"], name: step.name } }];
		},
	},
});
