/** The files that a package keeps. */
import { basename } from "node:path";
import { distinct, mapStrings } from "../core/data.ts";
import { type Input, isDeliberate, type Move, movesOf, type Step } from "../core/input.ts";
import { inputOf, type Knowledge, ownWrites, type Use, usesThat } from "../core/knowledge.ts";
import { calling, DAMAGE_MARKER, DAMAGED_JSON, RELOAD, runOf, TOOL_RUN } from "../core/project.ts";
import { defineRule, type Relation } from "../core/rule.ts";
import { callbackOf, endsPi, type Outcome, type Run, type SeenFault } from "../core/run.ts";
import { madeUpWordsIn, reworded, wordOf } from "../core/values.ts";

const MAX_FILES = 4;
/** Pi has its own way with these. */
const PI_FILE = /\.pi\/(agent\/)?(settings|auth|models|mcp)\.json$/;

const jsonReadBy = (uses: readonly Use[]): string[] =>
	distinct(uses.flatMap(({ outcome }) => outcome.lookups.map(({ path }) => path))).filter((path) =>
		path.endsWith(".json"),
	);

function effectOf(fault: SeenFault): string | undefined {
	const callback = fault.error?.name === "SyntaxError" ? callbackOf(fault) : undefined;
	if (endsPi(callback?.kind)) return "it crashes Pi";
	return callback?.kind === "handler" && callback.name === "tool_call" ? "it blocks the model's calls" : undefined;
}

/**
 * A JSON file that the package reads has a syntax error, and the package doesn't catch that where it costs the user the
 * session: while it loads, in a timer or loose promise, or in `tool_call`, which blocks every tool. It is a note if the
 * package refuses to load with an error that names the file.
 * Fix: catch the error, tell the user which file it is, and go on with the defaults. The helper [`config`](sdk.md) does.
 */
export const configFatal = defineRule({
	id: "config-fatal",
	severity: "warning",
	fix: "Catch the error, tell the user which file it is, and go on with the defaults. pi-testkit add config does that.",
	tries: (known) =>
		jsonReadBy(usesThat(known, ({ step }) => !isDeliberate(step), 3))
			.filter((path) => !PI_FILE.test(path))
			.slice(0, MAX_FILES)
			.map((path) => ({ conditions: { files: { [path]: DAMAGED_JSON } }, steps: [TOOL_RUN] })),
	invariant({ faults }, { conditions, history }) {
		const [path] = Object.entries(conditions.files ?? {}).find(([, text]) => text === DAMAGED_JSON) ?? [];
		const lookup = path && history.flatMap(({ lookups }) => lookups).findLast((one) => one.path === path);
		if (!lookup) return [];
		return faults.flatMap((fault) => {
			const effect =
				fault.code === "load-failed" ? fault.line?.file === lookup.place.file && "it doesn't load" : effectOf(fault);
			const isMeant = fault.code === "load-failed" && fault.message.includes(basename(lookup.path));
			const message = `When ${path} has a syntax error, ${effect}.`;
			return effect ? { ...lookup.place, message, severity: isMeant ? "note" : undefined } : [];
		});
	},
});

const byUser = ({ step }: Outcome): boolean => step.type === "command" || step.type === "shortcut";

/** Whether the step warned the user, and named the file. */
function tellsOfDamage({ ui, faults }: Outcome, path: string): boolean {
	const warnings = ui.filter(({ method, args }) => method === "notify" && (args[1] ?? "info") !== "info");
	const printed = faults.flatMap((fault) => (fault.code === "console-output" ? fault.text : []));
	return [...warnings.map(({ args }) => `${args[0]}`), ...printed].some((text) => text.includes(basename(path)));
}

/**
 * The package reads a JSON file, can't parse it, and writes it anew without a copy. One stray comma costs the user all
 * that was in it. It is an error for Pi's own `settings.json`, and a note if the package warns the user, and
 * names the file. A file that the package writes unasked is its own record, and counts only if it adds to what is there, a start
 * doesn't fill it again, and a crash could leave it half written.
 * Fix: treat only `ENOENT` as an empty file. For any other error, tell the user and write nothing. The helpers
 * [`config` and `store`](sdk.md) do that.
 */
export const fileOverwritten = defineRule({
	id: "file-overwritten",
	severity: "warning",
	fix: "Treat only ENOENT as an empty file. For any other error, tell the user and write nothing. pi-testkit add config, or store, does that.",
	tries: (known) =>
		jsonReadBy(known.uses)
			.flatMap((path) =>
				usesThat(known, ({ written }) => written[path], 1)
					.slice(0, 2)
					.map((use) => {
						const damage: Move = [{ type: "damageFile", value: path }];
						const sound = { files: { [path]: JSON.stringify({ note: DAMAGE_MARKER }) } };
						// The package may read the file when it writes, or only as it starts.
						const moves = [damage, use.move, damage, [RELOAD], use.move];
						return byUser(use.outcome) ? inputOf(use, {}, moves) : inputOf(use, sound, [use.move, ...moves]);
					}),
			)
			.slice(0, MAX_FILES * 2),
	invariant(outcome, { history, known }) {
		const from = history.findLastIndex(({ step }) => step.type === "damageFile");
		const { step } = history[from] ?? {};
		if (step?.type !== "damageFile" || outcome.written[step.value]?.includes(DAMAGE_MARKER) !== false) return [];
		const [path, since] = [step.value, history.slice(from + 1)];
		const lookup = since.flatMap(({ lookups }) => lookups).findLast((one) => one.path === path);
		const hasCopy = since.some(
			({ written, renamed }) =>
				Object.values(written).some((text) => text?.includes(DAMAGE_MARKER)) ||
				renamed.some((one) => one.from === path),
		);
		const addsToIt = history
			.slice(0, from)
			.some(({ written }) => written[path]?.includes(DAMAGE_MARKER) && written[path] !== DAMAGED_JSON);
		const isAtomic = outcome.renamed.some(({ to }) => to === path);
		const isPis = PI_FILE.test(path);
		const isRecord = known.changes.some(({ outcome: { step, written } }) => step.type === "reload" && written[path]);
		const isUsers = byUser(outcome) && !(isRecord && isAtomic);
		// The user may have been asked whether to overwrite it.
		const hasAgreed = outcome.modifiers.some((one) => one.type === "answer" && one.kind === "confirm");
		if (!lookup || hasCopy || hasAgreed || !(isPis || isUsers || (addsToIt && !isAtomic && !isRecord))) return [];
		const isTold = since.some((one) => tellsOfDamage(one, path));
		const message = `When ${path} has a syntax error, such as one stray comma, it writes the file anew, and all that the user had in it is lost.`;
		return [{ ...lookup.place, message, severity: isPis ? "error" : isTold ? "note" : undefined }];
	},
});

/** The same move with other made-up words, by which its change is known in a file. */
const marked = (move: Move, mark: number): Move => mapStrings(move, (text) => reworded(text, mark));

/** The file that has fewer marked changes in `run` than in `kept`, and the line that reads it. */
function findLoss(
	run: Run,
	kept: Run,
): { path: string; place: Outcome["lookups"][number]["place"] | undefined } | undefined {
	const filesOf = ({ outcomes }: Run): Outcome["written"] =>
		Object.assign({}, ...outcomes.map(({ written }) => written));
	const [ours, theirs] = [filesOf(run), filesOf(kept)];
	const marksIn = (text = ""): string[] => distinct(madeUpWordsIn(text).flatMap((word) => /\d$/.exec(word) ?? []));
	const hasFailed = run.outcomes.some(({ results }) => results.some(({ isError }) => isError));
	// A file that holds only the latest change, such as a setting, is meant to lose the others.
	const path = Object.keys(theirs).find(
		(one) =>
			marksIn(theirs[one]).length > 1 &&
			ours[one] !== undefined &&
			marksIn(ours[one]).length < marksIn(theirs[one]).length,
	);
	if (!path || hasFailed) return undefined;
	return { path, place: run.outcomes.flatMap(({ lookups }) => lookups).findLast((one) => one.path === path)?.place };
}

function writesWords(outcome: Outcome): boolean {
	const words = madeUpWordsIn(JSON.stringify([outcome.step, outcome.modifiers]));
	return ownWrites(outcome).some((path) => words.some((word) => outcome.written[path]?.includes(word)));
}

const sideBySide: Relation = {
	tries: (known) =>
		usesThat(
			{ ...known, uses: known.changes },
			(outcome) => outcome.step.type === "callTool" && writesWords(outcome),
			1,
		).flatMap((use) => {
			// Two edits must replace different texts, which only two of the tool's uses can give.
			const others = known.changes.filter((other) => other.target === use.target && writesWords(other.outcome));
			const pairs = [use, ...others.filter((other) => other.outcome !== use.outcome).slice(0, 2)];
			return pairs.map((other) => {
				const calls = [marked(use.move, 1), marked(other.move, 2)].flat();
				const both = calls.flatMap((step) =>
					step.type === "callTool" ? [[step.name, { ...step.args }] as const] : [],
				);
				return inputOf(use, {}, [[{ type: "prompt", text: "Make both changes.", script: [calling(...both)] }]]);
			});
		}),
	sides(input) {
		const inTurn = (step: Step): Step => {
			if (step.type !== "prompt" || !step.script) return step;
			const blocks = step.script.flatMap((reply) => ("blocks" in reply ? reply.blocks : []));
			return { ...step, script: blocks.map((block) => ({ blocks: [block] })) };
		};
		const steps = input.steps.map(inTurn);
		return JSON.stringify(steps) === JSON.stringify(input.steps) ? undefined : [input, { ...input, steps }];
	},
	compare(together, inTurn) {
		const { path, place } = findLoss(together, inTurn) ?? {};
		const name = together.outcomes.findLast(({ results }) => results.length > 1)?.results[0]?.toolName;
		const message = `When the model calls ${name} twice side by side, one of the changes to ${path} is lost, and both calls report success.`;
		return path ? [{ ...place, message, fix: "Wrap the read and the write in withFileMutationQueue(path, …)." }] : [];
	},
};

function inTwoPis(known: Knowledge): Input[] {
	const path = `${wordOf("step", 0)}.txt`;
	const record: Move = [
		runOf([
			["write", { path, content: "\n" }],
			["read", { path }],
		]),
	];
	const { savesAtEnd = false } = known.traits;
	const hasWords = (outcome: Outcome): boolean => madeUpWordsIn(JSON.stringify(outcome.step)).length > 0;
	const adds = (outcome: Outcome): boolean =>
		isDeliberate(outcome.step) && (writesWords(outcome) || (savesAtEnd && hasWords(outcome)));
	const keepsRecord = usesThat(
		known,
		(one) => one.step.type === "prompt" && one.results.length > 0 && ownWrites(one).length > 0,
		1,
	);
	const uses = [
		...usesThat({ ...known, uses: known.changes }, adds, 1).slice(0, MAX_FILES),
		...keepsRecord.map((use) => ({ ...use, move: record })),
	];
	// A package may save only as the session ends, which a reload brings about.
	return uses.map((use) =>
		inputOf(use, {}, [
			marked(use.move, 1),
			[RELOAD],
			[{ type: "doNextInOtherPi" }, ...marked(use.move, 2)],
			marked(use.move, 3),
			[RELOAD],
		]),
	);
}

const twoPis: Relation = {
	tries: inTwoPis,
	sides(input) {
		const steps = movesOf(input.steps).flatMap((move) => move.filter(({ type }) => type !== "doNextInOtherPi"));
		return steps.length < input.steps.length ? [input, { ...input, steps }] : undefined;
	},
	compare(shared, alone) {
		const { path, place } = findLoss(shared, alone) ?? {};
		const message = `With two Pis on one home, each overwrites what the other has added to ${path}.`;
		return path ? [{ ...place, message }] : [];
	},
};

/**
 * A file keeps each change when they come one after another, and loses one when they don't: of two calls that the model
 * makes side by side, or when two Pis share a home.
 * Fix: wrap the read and the write in `withFileMutationQueue`, and read the file again just before you write it. For
 * JSON, the helper [`store`](sdk.md) does both.
 */
export const updateLost = defineRule({
	id: "update-lost",
	severity: "warning",
	fix: "Read the file again just before you write it, and merge. pi-testkit add store does that.",
	relations: [sideBySide, twoPis],
});
