import { type Knowledge, stepsOf, usesThat } from "../../probe/core/knowledge.ts";
import type { Outcome } from "../../probe/core/oracle.ts";
import { argumentsOf, fitting } from "../../probe/core/samples.ts";
import type { Scenario, Step } from "../../probe/core/scenario.ts";
import { type Call, calling, DRAFT, NOTES, RELOAD, runOf } from "../../probe/core/steps.ts";
import { hasFreeText, withText } from "../../probe/core/uses.ts";
import { defineObservedRule } from "../core/observed.ts";

/** Each call brings a word of its own, by which its change is known in a file. */
const MARKS = ["mark-one", "mark-two", "mark-three", "mark-four"];
/** The names of the argument that holds the text to replace. */
const SOUGHT = /^(old|from|search|find|before|match|pattern|target)/i;
const MAX_COMMANDS = 3;
const OTHER_PI: Step = { type: "doNextInOtherPi" };

function planTool(known: Knowledge, name: string, given: object): Scenario[] {
	const { parameters } = known.tools.get(name) ?? {};
	const [one, two, three, four] = MARKS.map((mark, index): Call => {
		const text = (key: string): string => (SOUGHT.test(key) ? String(NOTES[index]) : fitting(mark)(key));
		// A choice that the call made, such as its action, stays as it was.
		const fresh = argumentsOf(parameters, { text });
		const isMarked = (value: unknown): boolean => /mark-|alpha|beta|gamma|delta/.test(JSON.stringify(value) ?? "");
		return [name, { ...given, ...Object.fromEntries(Object.entries(fresh).filter(([, value]) => isMarked(value))) }];
	}) as [Call, Call, Call, Call];
	const call = ([, args]: Call): Step => ({ type: "callTool", name, args });
	const together: Step = { type: "prompt", text: "Make both changes.", script: [calling(three, four)] };
	return [
		{ conditions: {}, steps: [call(one), call(two), together] },
		{ conditions: {}, steps: [call(one), OTHER_PI, call(two), call(three)] },
	];
}

/** For a package that keeps a record of what Pi's own tools do. */
function planRecord(): Scenario {
	const [one, two, three] = MARKS.map((mark) =>
		runOf([
			["write", { path: `${mark}.txt`, content: "\n" }],
			["read", { path: `${mark}.txt` }],
		]),
	) as [Step, Step, Step];
	return { conditions: {}, steps: [one, OTHER_PI, two, three] };
}

/** A package may save what a command gave it only as the session ends, which a reload brings about. */
function planCommands(known: Knowledge): Scenario[] {
	const savesAtEnd = usesThat(known, ({ steps, writes }) => steps[0]?.type === "new" && writes.length > 0).length > 0;
	const uses = usesThat(known, ({ steps, writes }) => steps.every(hasFreeText) && (savesAtEnd || writes.length > 0), 1);
	return stepsOf(uses)
		.slice(0, MAX_COMMANDS)
		.map((step) => {
			const [one, two, three] = MARKS.map((mark) => withText(step, mark)) as [Step, Step, Step];
			return { conditions: {}, steps: [one, RELOAD, OTHER_PI, two, three, RELOAD] };
		});
}

function plan(known: Knowledge): Scenario[] {
	const calls = usesThat(known, ({ target, writes }) => target.startsWith("callTool") && writes.length > 0, 1).slice(
		0,
		6,
	);
	const keepsRecord =
		usesThat(known, ({ target, writes }) => target === "tool run" && writes.some((path) => path !== DRAFT)).length > 0;
	return [
		...calls.flatMap(({ steps }) =>
			steps.flatMap((step) => (step.type === "callTool" ? planTool(known, step.name, step.args ?? {}) : [])),
		),
		...planCommands(known),
		...(keepsRecord ? [planRecord()] : []),
	];
}

const marksIn = (text: unknown): string[] => MARKS.filter((mark) => String(text).includes(mark));

/**
 * A file keeps each change when they come one after another, and loses one when they don't: of two calls that the model
 * makes side by side, or when two Pis share a home.
 * Fix: wrap the read and the write in `withFileMutationQueue`, and read the file again just before you write it.
 */
export const updateLost = defineObservedRule({
	id: "update-lost",
	severity: "warning",
	fix: "Read the file again just before you write it, and merge.",
	oracle: {
		plan,
		judge: ({ step, written, results }, { history }) =>
			[...written].flatMap(([path, text]) => {
				const earlier: Outcome | undefined = history.slice(0, -1).findLast((one) => one.written.has(path));
				const cause = step.type === "reload" ? history.at(-2)?.step : step;
				const [before, now, brought] = [earlier?.written.get(path), text, JSON.stringify(cause)].map(marksIn) as [
					string[],
					string[],
					string[],
				];
				const landed = brought.filter((mark) => now.includes(mark));
				// A file that holds only the latest change, such as a setting, is meant to lose the others.
				if (
					before.length < 2 ||
					landed.length === 0 ||
					!now.includes(String(before[0])) ||
					results.some(({ isError }) => isError && brought.length > 1)
				)
					return [];
				const name = results[0]?.toolName;
				if (landed.length < brought.length) {
					const message = `When the model calls ${name} twice side by side, one of the changes to ${path} is lost, and both calls report success.`;
					const fix = "Wrap the read and the write in withFileMutationQueue(path, …).";
					return { message, fix, subject: `parallel ${name}`, apiCall: { methods: ["registerTool"], name } };
				}
				const isOthers = earlier?.modifiers.some(({ type }) => type === "doNextInOtherPi");
				if (!isOthers || before.every((mark) => now.includes(mark))) return [];
				return {
					message: `With two Pis on one home, each overwrites what the other has added to ${path}.`,
					subject: path,
				};
			}),
	},
});
