import { usesThat } from "../../probe/core/knowledge.ts";
import { entriesOf, type Outcome } from "../../probe/core/oracle.ts";
import { isDeliberate, type Step } from "../../probe/core/scenario.ts";
import { DAMAGE_MARKER, RELOAD } from "../../probe/core/steps.ts";
import { defineObservedRule } from "../core/observed.ts";

const MAX_FILES = 4;
/** By their names, these hold nothing that a person has written. */
const EXPENDABLE = /cache|version|stamp|\d{4}|(?<![a-z])(te?mp|lock|seen)(?![a-z])/i;

/** Whether the package, unasked, also replaces an object that it can parse. Then the file is no place for a user's words. */
function isOwnRecord(history: readonly Outcome[], path: string): boolean {
	const whileSound = history.slice(
		0,
		history.findIndex(({ step }) => step.type === "damageFile"),
	);
	return whileSound.some(({ step, written }) => {
		const text = written.get(path);
		return !isDeliberate(step) && text?.startsWith("{") && !text.includes(DAMAGE_MARKER);
	});
}

/**
 * The package reads a JSON file, can't parse it, and writes it anew without a copy. One stray comma costs the user all
 * that was in it. For Pi's own `settings.json` it is an error.
 * Fix: treat only `ENOENT` as an empty file. For any other error, tell the user and write nothing.
 */
export const fileOverwritten = defineObservedRule({
	id: "file-overwritten",
	severity: "warning",
	fix: "Treat only ENOENT as an empty file. For any other error, tell the user and write nothing.",
	oracle: {
		plan(known) {
			const uses = [...known.uses.values()];
			const read = uses.flatMap(({ reads }) => reads);
			const paths = new Set(
				uses
					.flatMap(({ writes }) => writes)
					.filter((path) => path.endsWith(".json") && read.includes(path) && !EXPENDABLE.test(path)),
			);
			return [...paths].slice(0, MAX_FILES).flatMap((path) =>
				usesThat(known, ({ writes }) => writes.includes(path), 1)
					.slice(0, 2)
					.map(({ conditions, steps }) => {
						const damage: Step = { type: "damageFile", value: path };
						// The package may read the file when it writes, or only as it starts.
						const files = { ...conditions.files, [path]: JSON.stringify({ note: DAMAGE_MARKER }) };
						const scenario = { conditions, steps: [damage, ...steps, damage, RELOAD, ...steps] };
						return steps.some(isDeliberate)
							? scenario
							: { conditions: { ...conditions, files }, steps: [...steps, ...scenario.steps] };
					}),
			);
		},
		judge(outcome, { history }) {
			const from = history.findLastIndex(({ step }) => step.type === "damageFile");
			const { step } = history[from] ?? {};
			if (step?.type !== "damageFile" || outcome.written.get(step.value)?.includes(DAMAGE_MARKER) !== false) return [];
			const since = history.slice(from + 1);
			const lookup = since.flatMap(({ lookups }) => lookups).findLast(({ path }) => path === step.value);
			const hasCopy = since.some(
				(one) =>
					[...one.written.values()].some((text) => text.includes(DAMAGE_MARKER)) ||
					entriesOf(one, "file").some((write) => write.from === step.value),
			);
			if (!lookup || hasCopy || isOwnRecord(history, step.value)) return [];
			const message = `When ${step.value} has a syntax error, it writes the file anew, and what the user had in it is lost.`;
			return [
				{
					...lookup.place,
					message,
					severity: /\.pi\/(agent\/)?settings\.json$/.test(step.value) ? "error" : undefined,
				},
			];
		},
	},
});
