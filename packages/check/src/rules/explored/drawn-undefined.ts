import { entriesOf, type Outcome } from "../../probe/core/oracle.ts";
import { SLIP } from "../../source/hints.ts";
import { defineObservedRule } from "../core/observed.ts";

const QUOTED = 30;

function textsOf(outcome: Outcome): Outcome["drawn"] {
	const shown = entriesOf(outcome, "ui").flatMap(({ call: { method, args } }) => {
		if (method === "setStatus" || (method === "setWidget" && Array.isArray(args[1])))
			return {
				by: `${method.slice(3).toLowerCase()} "${args[0]}"`,
				text: [args[1] ?? ""].flat().join("\n"),
				apiCall: { methods: [method], name: String(args[0]) },
			};
		// An error's or a warning's text may rightly quote an error.
		const isPlain = method === "notify" && (args[1] ?? "info") === "info";
		const { callback } = outcome.calls[0] ?? {};
		const name = callback && "name" in callback ? callback.name : undefined;
		return isPlain
			? { by: `notification of ${name}`, text: String(args[0]), apiCall: { methods: ["registerCommand", "on"], name } }
			: [];
	});
	const reasons = outcome.results.filter(({ blocked }) => blocked && outcome.calls.every(({ error }) => !error));
	const apiCall = { methods: ["on"], name: "tool_call" };
	return [
		...outcome.drawn,
		...shown,
		...reasons.map(({ text }) => ({ by: "reason for blocking a call", text, apiCall })),
	];
}

/**
 * Text for the user has `undefined`, `NaN` or `[object Object]` in it: a renderer's lines for the tool's own result, a
 * screen, widget, status or notification, or the reason for blocking a call. A word that is already in the result's
 * text, or in a string of the source, doesn't count.
 * Fix: allow for the missing value, which is often in the `details` of a failed call.
 */
export const drawnUndefined = defineObservedRule({
	id: "drawn-undefined",
	severity: "warning",
	fix: "Allow for the missing value, or leave that part out.",
	oracle: {
		judge(outcome, { history, known }) {
			const slips = textsOf(outcome).filter(({ text }) => SLIP.test(text));
			if (slips.length === 0) return [];
			const given = history.flatMap(({ results, calls }) => [
				...results.map(({ text, blocked }) => (blocked ? "" : text)),
				...calls.map(({ error }) => String(error ?? "")),
			]);
			return slips.flatMap(({ by, text, apiCall }) => {
				const line = text.split("\n").find((one) => SLIP.test(one)) as string;
				const { 0: word, index } = SLIP.exec(line) as RegExpExecArray;
				if (given.some((one) => one.includes(line.slice(Math.max(0, index - 4), index + word.length)))) return [];
				const inContext = line.slice(Math.max(0, index - 4), index + word.length + 4);
				if (inContext !== word && known.hints.phrases.some((phrase) => phrase.includes(inContext))) return [];
				const quote = line.slice(Math.max(0, index - QUOTED), index + word.length + QUOTED).trim();
				return { message: `The ${by} shows ${JSON.stringify(quote.toWellFormed())}.`, subject: by, apiCall };
			});
		},
	},
});
