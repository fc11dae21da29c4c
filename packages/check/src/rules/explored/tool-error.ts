import { defineObservedRule } from "../core/observed.ts";

/**
 * For arguments that fit its schema, a tool runs into a TypeError or ReferenceError of JavaScript's own. The model gets
 * "Cannot read properties of undefined" for an answer. An error that the tool throws on purpose is not reported. It is a
 * warning if it arises in a library, or only when a program or server fails.
 * Fix: handle that case, or throw an error that tells the model what to do.
 */
export const toolError = defineObservedRule({
	id: "tool-error",
	severity: "error",
	fix: "Handle that case, or throw an error that tells the model what to do.",
	oracle: {
		judge: ({ calls }, { classify, placeOf }) =>
			calls.flatMap(({ extension, callback, error, withheld }) => {
				if (callback.kind !== "tool" || !(error instanceof Error) || classify(error) !== "engine") return [];
				const place = placeOf(error.stack);
				const [topFrame] = /^\s+at .*:\d+:\d+.*$/m.exec(String(error.stack)) ?? [];
				return {
					...place,
					extension,
					withheld,
					subject: place ? undefined : callback.name,
					message: `The tool ${callback.name} fails with a ${error.name}: ${error.message}`,
					severity: placeOf(topFrame) ? undefined : "warning",
					thrown: "engine",
					failure: { kind: "undefined-value" },
					apiCall: { methods: ["registerTool"], name: callback.name },
				} as const;
			}),
	},
});
