import { usesThat } from "../../probe/core/knowledge.ts";
import { entriesOf } from "../../probe/core/oracle.ts";
import { DAMAGED_JSON, TOOL_RUN } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";

const MAX_FILES = 3;
/** Pi has its own way with these. */
const PI_FILE = /\.pi\/(agent\/)?(settings|auth|models|mcp)\.json$/;

/**
 * A JSON file that the package reads has a syntax error, and the package doesn't catch that where it costs the user the
 * session: while it loads, in a timer or loose promise, or in `tool_call`, which blocks every tool.
 * Fix: catch the error, tell the user which file it is, and go on with the defaults.
 */
export const configFatal = defineObservedRule({
	id: "config-fatal",
	severity: "warning",
	fix: "Catch the error, tell the user which file it is, and go on with the defaults.",
	oracle: {
		plan(known) {
			const unasked = usesThat(known, ({ target }) => /^(start|prompt|tool run)/.test(target));
			const paths = unasked
				.flatMap(({ reads }) => reads)
				.filter((path) => path.endsWith(".json") && !PI_FILE.test(path));
			return [...new Set(paths)]
				.slice(0, MAX_FILES)
				.map((path) => ({ conditions: { files: { [path]: DAMAGED_JSON } }, steps: [TOOL_RUN] }));
		},
		judge(outcome, { conditions, faultOf, classify, placeOf }) {
			const [path] = Object.entries(conditions.files ?? {}).find(([, text]) => text === DAMAGED_JSON) ?? [];
			if (!path) return [];
			return entriesOf(outcome, "fault").flatMap(({ error }) => {
				const fault = faultOf(error);
				if (!(fault?.cause instanceof SyntaxError) || classify(fault.cause) === "meant") return [];
				const { callback } = fault.code === "handler-error" && fault.problem === "threw" ? fault : {};
				const effect =
					(fault.code === "load-failed" && "it doesn't load") ||
					(callback?.kind === "handler" && callback.name === "tool_call" && "it blocks the model's calls") ||
					(/^(timer|promise|callback)$/.test(callback?.kind ?? "") && "it crashes Pi");
				const message = `When ${path} has a syntax error, ${effect}, with an error that doesn't name the file.`;
				return effect ? { ...placeOf(fault.cause.stack), extension: fault.extension, message } : [];
			});
		},
	},
});
