/** What the package puts on the screen. */
import { isSame, quote, sentence } from "../core/data.ts";
import { type Input, type Move, mergeConditions, type Step, targetOf } from "../core/input.ts";
import { inputOf, inputsOf, type Use, usesThat } from "../core/knowledge.ts";
import { answersOf, differingParts } from "../core/noticed.ts";
import { WIDE_TEXT } from "../core/project.ts";
import { defineRule, type Sighting } from "../core/rule.ts";
import type { Outcome, Run, SeenFault } from "../core/run.ts";
import { argumentsOf, madeUpWordsIn, wordOf } from "../core/values.ts";

/** Few terminals are narrower. */
const USUAL_WIDTH = 40;

/** Tools may share a renderer, whose one line is then the one cause. A screen is known by where it was opened. */
function describe(fault: Extract<SeenFault, { drawn: unknown }>, { screens }: Outcome): Sighting {
	const { drawn, given, message, error, line } = fault;
	const place = error?.place ?? line ?? (/^(dialog|overlay)$/.test(drawn.kind) ? screens.at(-1)?.place : undefined);
	return {
		...place,
		message: given ? `Given ${given.what}, t${message.slice(1)}` : message,
		subject: place ? undefined : JSON.stringify(drawn),
	};
}

/**
 * A renderer returns no component, or a component throws as it draws: Pi crashes. Or an entry's renderer throws, and
 * users see the error. When the renderer of a tool or a message throws, Pi draws its own plain row, so that is a warning.
 * Fix: return a component on every path. Any argument may be missing, and a failed call's `details` are `{}` or absent.
 */
export const rendererFailed = defineRule({
	id: "renderer-failed",
	severity: "error",
	fix: "Return a component on every path, and allow for missing arguments and details.",
	fault(fault, outcome) {
		const returned = fault.problem === "build" ? fault.returned : undefined;
		// Invented input lacks the details that only the package could give, so a renderer may fail on it and be right.
		if (fault.given?.is === "invented" && (returned?.value ?? null) === null) return undefined;
		// Pi catches what a renderer throws and draws its own row. It crashes on what is no component, or can't draw.
		const isCaught = fault.problem === "build" && !returned;
		const sighting = describe(fault, outcome);
		const effect = isCaught ? "Pi drops it and draws its own." : "Pi crashes on that.";
		return {
			...sighting,
			message: `${sentence(sighting.message)} ${effect}`,
			// It shows the error of an entry's renderer to the user, and hides that of any other.
			severity: (isCaught && fault.drawn.kind !== "entry") || fault.given?.is === "rare" ? "warning" : undefined,
			evidence: { fromData: true, error: fault.error },
		};
	},
});

/** The explorer types a long text also where users would give a short name. */
function isTypedAtLength({ step, modifiers }: Outcome): boolean {
	return JSON.stringify([modifiers, step.type === "command" && step.line]).includes(WIDE_TEXT);
}

/**
 * A component draws a line wider than the width that it is given. Pi's regular layout crashes on it, and the fullscreen
 * one cuts it. It is a warning if it takes a terminal of fewer than 40 columns or one that is resized, or a long text
 * typed after a command or into a dialog.
 * Fix: use `truncateToWidth` or `wrapTextWithAnsi`. `slice` counts characters, and some are two columns wide.
 */
export const lineTooWide = defineRule({
	id: "line-too-wide",
	severity: "error",
	fix: "Cut each line with truncateToWidth(line, width), or wrap it with wrapTextWithAnsi. In its regular layout Pi crashes on a wider one.",
	fault: (fault, outcome, { history }) =>
		// Pi cuts an overlay's lines to its width.
		fault.drawn.kind === "overlay"
			? undefined
			: {
					...describe(fault, outcome),
					severity:
						fault.width < USUAL_WIDTH || fault.given?.is === "rare" || history.some(isTypedAtLength)
							? "warning"
							: undefined,
				},
});

/** What JavaScript makes of a value that is missing, or is no text. */
const SLIP = /\b(?:undefined|NaN)\b|\[object Object\]/;
const QUOTED = 30;

function textsOf({ drawn, ui, results, callbacks }: Outcome): Outcome["drawn"] {
	const shown = ui.flatMap(({ method, args: [first, second], place }) => {
		if (method === "setStatus" || (method === "setWidget" && Array.isArray(second)))
			return { by: `${method.slice(3).toLowerCase()} "${first}"`, text: [second ?? ""].flat().join("\n"), place };
		// An error's or a warning's text may rightly quote an error.
		const isPlain = method === "notify" && (second ?? "info") === "info";
		return isPlain ? { by: "notification", text: String(first), place } : [];
	});
	const guard = callbacks.findLast(
		({ hasResult, callback }) => hasResult && isSame(Object(callback).name, "tool_call"),
	);
	const reasons = results.filter(({ blocked }) => blocked && guard);
	return [
		...drawn,
		...shown,
		...reasons.map(({ text }) => ({ by: "reason for blocking a call", text, place: guard?.last })),
	];
}

/**
 * Text for the user has `undefined`, `NaN` or `[object Object]` in it: a renderer's lines for the tool's own result, a
 * screen, widget, status or notification, or the reason for blocking a call. A word that is already in the result's
 * text, or in a string of the source, doesn't count.
 * Fix: allow for the missing value, which is often in the `details` of a failed call.
 */
export const drawnUndefined = defineRule({
	id: "drawn-undefined",
	severity: "warning",
	fix: "Allow for the missing value, or leave that part out.",
	invariant(outcome, { history, known }) {
		return textsOf(outcome).flatMap(({ by, text, place }) => {
			const line = text.split("\n").find((one) => SLIP.test(one)) ?? "";
			const { 0: word = "", index = 0 } = SLIP.exec(line) ?? {};
			if (!word) return [];
			const around = (before: number, after: number): string =>
				line.slice(Math.max(0, index - before), index + word.length + after);
			const given = history.flatMap(({ results, callbacks }) => [
				...results.map((result) => (result.blocked ? "" : result.text)),
				...callbacks.map(({ error }) => error?.message ?? ""),
			]);
			const isTyped = history.some(({ step, modifiers }) => JSON.stringify([step, modifiers]).includes(word));
			const isWritten = around(4, 4) !== word && [...known.strings].some((one) => one.includes(around(4, 4)));
			if (isTyped || isWritten || given.some((one) => one.includes(around(4, 0)))) return [];
			const message = `The ${by} shows ${quote(around(QUOTED, QUOTED).trim().toWellFormed())}.`;
			return { ...place, message, evidence: { fromData: true } };
		});
	},
});

const opensScreen = ({ screens }: Outcome, { conditions }: Use): boolean => screens.length > 0 && !conditions.mode;
const withoutKeys = (move: Move): Move => move.filter(({ type }) => type !== "pressInNextScreen");
const screensOf = ({ outcomes }: Run): Outcome["screens"] => outcomes.flatMap(({ screens }) => screens);

/**
 * A custom screen compares its input with raw codes such as `"\x1b"`. Under the Kitty keyboard protocol, which Pi turns
 * on wherever a terminal has it, Escape is another code, and the user can't leave the screen.
 * Fix: use `matchesKey(data, "escape")`.
 */
export const screenKeys = defineRule({
	id: "screen-keys",
	severity: "error",
	fix: 'Use matchesKey(data, "escape") from @earendil-works/pi-tui, and the same for other keys.',
	relations: [
		{
			tries: (known) => inputsOf(usesThat(known, opensScreen, 1), {}, ({ move }) => [withoutKeys(move)]),
			sides({ conditions, steps }) {
				const under = (keyboard: "legacy" | "kitty"): Input => ({
					conditions: mergeConditions(conditions, { terminal: { keyboard } }),
					steps,
				});
				return conditions.mode && conditions.mode !== "tui" ? undefined : [under("legacy"), under("kitty")];
			},
			compare(legacy, kitty) {
				const message =
					"Escape closes this screen in xterm, and does nothing in a terminal with the Kitty keyboard protocol.";
				// One line may open several screens, so they are paired by their order.
				const others = screensOf(kitty);
				return screensOf(legacy)
					.filter(
						({ place, heedsEscape }, index) =>
							heedsEscape && others[index]?.heedsEscape === false && isSame(others[index].place, place),
					)
					.map(({ place }) => ({ ...place, message }));
			},
		},
	],
});

const SHORT_TERMINAL = { columns: 80, rows: 14 };
const LONG_LIST = 30;

/**
 * In a short terminal, the Down key moves a list's choice out of sight: two more presses show the same screen, and Enter
 * then picks another item.
 * Fix: scroll the list with the choice, within `tui.terminal.rows`. The helper [`pick`](sdk.md) does that.
 */
export const choiceHidden = defineRule({
	id: "choice-hidden",
	severity: "warning",
	fix: "Scroll the list with the choice, within tui.terminal.rows. pi-testkit add pick gives such a list.",
	relations: [
		{
			tries: (known) =>
				usesThat(known, opensScreen, 1).map((use) => {
					const keys: Step = {
						type: "pressInNextScreen",
						value: [...Array(SHORT_TERMINAL.rows).fill("down"), "enter"],
					};
					const move = withoutKeys(use.move).map((step): Step => {
						if (step.type !== "callTool") return step;
						const long = Object.entries(argumentsOf(known.registry.tools[step.name]?.parameters, { items: LONG_LIST }));
						return {
							...step,
							args: { ...step.args, ...Object.fromEntries(long.filter(([, one]) => Array.isArray(one))) },
						};
					});
					return inputOf(use, { terminal: SHORT_TERMINAL }, [[keys, ...move]]);
				}),
			sides(input) {
				const at = input.steps.findLastIndex(({ type }) => type === "pressInNextScreen");
				const step = input.steps[at];
				if (step?.type !== "pressInNextScreen" || !isSame(step.value.slice(-2), ["down", "enter"])) return undefined;
				const further = { ...step, value: step.value.toSpliced(-1, 0, "down", "down") };
				return [input, { ...input, steps: input.steps.with(at, further) }];
			},
			compare(near, far) {
				const [a, b] = [near, far].map(({ outcomes }) => outcomes.findLast(({ screens }) => screens[0]?.beforeLastKey));
				const [screen, other] = [a?.screens[0], b?.screens[0]];
				if (!a || !b || screen?.beforeLastKey !== other?.beforeLastKey) return [];
				const message =
					"In a short terminal, Down moves the choice out of sight: the screen stays the same, and Enter picks another item.";
				return differingParts(answersOf(a), answersOf(b)).length > 0 ? [{ ...screen?.place, message }] : [];
			},
		},
	],
});

const ANSWERS = /^(notify|select|confirm|input|editor|setEditorText)$/;
const answers = ({ ui, events }: Outcome): boolean =>
	ui.some(({ method, args }) => ANSWERS.test(method) || (method === "setWidget" && Array.isArray(args[1]))) ||
	events.includes("message_end");

/**
 * In `rpc` mode a command opens a custom screen and shows nothing else. `ctx.hasUI` is true there, but `ctx.ui.custom()`
 * does nothing, so the user of an editor or another client gets no answer at all. It is a note if no work is
 * lost: the command doesn't ask the model, and saves nothing that the user typed.
 * Fix: check `ctx.mode === "tui"`, and otherwise use `notify` or `select`. For a list, the helper [`pick`](sdk.md) does.
 */
export const screenUnavailable = defineRule({
	id: "screen-unavailable",
	severity: "warning",
	fix: 'Open it only if ctx.mode === "tui", and otherwise use ctx.ui.notify() or ctx.ui.select(). For a list, pi-testkit add pick does that.',
	tries: (known) =>
		inputsOf(
			usesThat(known, (outcome, use) => outcome.step.type === "command" && opensScreen(outcome, use), 3),
			{ mode: "rpc" },
			// A bare command may only open the screen, and one with a word do its work.
			({ move, target }) => [withoutKeys(move), [{ type: "command", line: `${target} ${wordOf("step", 0)}` }]],
		),
	invariant(outcome, { conditions }) {
		const {
			step,
			screens: [screen],
			callbacks,
			requests,
			saved,
		} = outcome;
		if (conditions.mode !== "rpc" || step.type !== "command" || !screen) return [];
		if (answers(outcome) || callbacks.some(({ error }) => error)) return [];
		const typed = madeUpWordsIn(step.line);
		const hasWorked = requests.length > 0 || typed.some((word) => JSON.stringify(saved).includes(word));
		const work = requests.length > 0 ? "asks the model, and never shows the answer" : "never shows what it has done";
		const what = hasWorked ? work : "shows nothing";
		const message = `In rpc mode ${targetOf(step)} ${what}, because custom screens exist only in the terminal.`;
		const place = screen.place ?? callbacks[0]?.first;
		return [{ ...place, extension: callbacks[0]?.extension, message, severity: hasWorked ? undefined : "note" }];
	},
});
