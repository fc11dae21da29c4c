/** The person at the terminal: one who answers dialogs, presses keys in each custom screen, and leaves it with Escape. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";
import type { FakeUi } from "@pi-testkit/harness";
import {
	currentExtension,
	type Drawn,
	describeDrawn,
	type Inspector,
	inputOfPress,
} from "@pi-testkit/harness/internal";
import { type DialogKind, type Modifier, type Move, targetOf } from "../core/input.ts";
import { RELOAD, WIDE_TEXT } from "../core/project.ts";
import { moveOf, type Place, type SeenScreen } from "../core/run.ts";
import { wordOf } from "../core/values.ts";
import type { Feedback } from "../feedback/index.ts";
import type { Recorder } from "./recorder.ts";
import type { Subject } from "./subject.ts";

type Custom = ExtensionUIContext["custom"];
type Tui = Parameters<Parameters<Custom>[0]>[0];
type Component = Parameters<Inspector["draw"]>[0] & { handleInput?(input: string): void; invalidate?(): void };

/** From wide to narrow, so that a line is reported at the widest terminal that it doesn't fit. 32 is a split pane. */
export const WIDTHS = [200, 80, 57, 40, 32];
const NARROWED = { what: "a terminal that has just been made narrower", is: "rare" } as const;
/** In one step. An extension that asks until it gets an answer would otherwise block the process. */
const MAX_DIALOGS = 30;
const MAX_OPTIONS = 16;
/** A screen may be a spinner that closes by itself, so the user first looks at it for this long. */
const LOOK_MS = 250;
/** A screen may have levels to leave. */
const ESCAPES = 3;
/** No screen acts on this key, so it passes every test for a key, and shows which ones the screen looks for. */
const IDLE_KEY = "f12";
/** For the keys that Pi's own components take for a screen. */
const USUAL_KEYS = [
	["down", "down", "up", "space", "tab", "right", "left", "enter"],
	["a", "backspace", "e", "enter"],
];
/** Of a list in a screen, this many are chosen. */
const MAX_ITEMS = 8;

/** Two ways to draw a screen. Each reports what is wrong with its lines. */
interface Sight {
	/** Adds its text to the outcome. */
	draw(widths?: number[]): void;
	/** Gives its lines, with their colours. */
	look(): string;
}

export interface User {
	/** The `ctx.ui` to give extensions, from the mode's own and the harness's scripted one. */
	wrapUi(base: ExtensionUIContext, scripted: ExtensionUIContext): ExtensionUIContext;
	/** Does the next thing in the topmost screen. Returns false if none is open. */
	act(): boolean;
	/** Whether a dialog keeps coming back in this step. */
	isAsking(): boolean;
	/** Offers Escape to the listeners for raw input, several times. Whether they took it from Pi each time. */
	takesEscape(): boolean;
	/** Draws the widgets, header, footer and editor at each width. Returns the text of each, by its name. */
	look(): Record<string, string>;
	/** The package has looked for this key in what was pressed. */
	onKey(site: string, key: string): void;
}

interface UserOptions {
	readonly subject: Subject;
	readonly inspector: Inspector;
	readonly recorder: Recorder;
	readonly feedback: Pick<Feedback, "add">;
	ui(): FakeUi;
}

export function createUser({ subject, inspector, recorder, feedback, ui }: UserOptions): User {
	const { host } = subject;
	const open: (() => boolean)[] = [];
	const listeners = new Set<Parameters<ExtensionUIContext["onTerminalInput"]>[0]>();
	/** Of the current step: how many dialogs it has opened. */
	let step = { outcome: recorder.outcome, dialogs: 0 };
	/** While a key is being pressed: offers the step with other keys in its place. */
	let offerKeys: ((site: string, name: string, keys: readonly string[]) => void) | undefined;

	function current(): typeof step {
		if (step.outcome !== recorder.outcome) step = { outcome: recorder.outcome, dialogs: 0 };
		return step;
	}
	const isAsking = (): boolean => current().dialogs > MAX_DIALOGS;

	function take<One extends Modifier>(isWanted: (modifier: Modifier) => modifier is One): One | undefined {
		const { outcome } = current();
		const { used } = outcome;
		const found = outcome.modifiers.filter(isWanted).find((one) => !used.includes(one));
		if (found) used.push(found);
		return found;
	}

	/** Offers the step again, with what has been answered so far and then `next`. Start-up's dialogs open at a reload too. */
	function offer(site: string, key: string, next: Modifier, used: readonly Modifier[] = recorder.outcome.used): void {
		const { outcome } = current();
		const move: Move = [...used, next, moveOf(outcome).at(-1) ?? RELOAD];
		feedback.add({ key: `${site} ${key}`, site, kind: next.type === "answer" ? "answers" : "keys", moves: [move] });
	}

	const siteOf = (place: Place | undefined, title: unknown): string =>
		[
			targetOf(recorder.outcome.step),
			place?.file,
			place?.line,
			recorder
				.tidy(String(title))
				.replace(/\d+|\n.*/gs, "")
				.slice(0, 24),
		].join(" ");

	function isKey(key: string): boolean {
		try {
			return inputOfPress(host, key, "legacy").length > 0;
		} catch {
			return false;
		}
	}

	function dialog<Kind extends DialogKind>(kind: Kind, scripted: ExtensionUIContext): ExtensionUIContext[Kind] {
		return ((...args: [string, unknown]) => {
			current().dialogs++;
			if (isAsking()) return new Promise(() => {});
			const given = take(
				(one): one is Modifier & { type: "answer" } => one.type === "answer" && one.kind === kind,
			)?.value;
			const options = kind === "select" && Array.isArray(args[1]) ? args[1].map(String) : [];
			const chosen = kind === "select" ? options.find((one) => recorder.tidy(one) === given) : given;
			if (given !== undefined && chosen === undefined)
				recorder.outcome.refusal ??= `The dialog "${args[0]}" doesn't offer "${given}".`;
			if (given === undefined && recorder.outcome.step.type !== "quit") {
				const texts = kind === "confirm" ? [true] : [wordOf("step", recorder.outcome.used.length), "1", WIDE_TEXT];
				const site = siteOf(recorder.here(), args[0]);
				for (const value of kind === "select" ? options.slice(0, MAX_OPTIONS).map(recorder.tidy) : texts)
					offer(site, String(value).replace(/\d+/g, ""), { type: "answer", kind, value });
			}
			ui().answer(kind, chosen as never);
			return (scripted[kind] as (...given: unknown[]) => unknown)(...args);
		}) as never;
	}

	function drawAt(widths: readonly number[], tui: Tui, component: Component, drawn: Drawn, extension?: string): string {
		const { terminal } = tui;
		const before = Object.getOwnPropertyDescriptor(terminal, "columns");
		function draw(width: number, isFresh = true): readonly string[] {
			// A component may ask the terminal, and not its argument.
			Object.defineProperty(terminal, "columns", { value: width, configurable: true });
			const render: Component["render"] = (at) => {
				if (isFresh) component.invalidate?.();
				return component.render(at);
			};
			return inspector.draw({ render }, width, drawn, extension);
		}
		const { columns } = terminal;
		const [widest = []] = widths.map((width) => draw(width, widths.length > 1));
		if (widths.length > 1) {
			// Pi invalidates nothing when the window changes, so lines that are kept must go by the width.
			draw(columns);
			recorder.give(NARROWED);
			draw(Math.ceil(columns * 0.75), false);
			recorder.give(undefined);
			draw(columns);
		}
		if (before) Object.defineProperty(terminal, "columns", before);
		else Reflect.deleteProperty(terminal, "columns");
		return widest.join("\n");
	}

	/** What the user does in one screen. Pi gets time to act after each `yield`, and nothing follows the screen's end. */
	function* visit(screen: SeenScreen, component: Component, { draw, look }: Sight, close: () => void) {
		const { terminal } = inspector;
		const { outcome } = current();
		const earlier = [...outcome.used];
		const after =
			(before: readonly string[]): NonNullable<typeof offerKeys> =>
			(site, name, more) =>
				offer(site, name, { type: "pressInNextScreen", value: [...before, ...more] }, earlier);
		function press(key: string, before?: readonly string[]): void {
			offerKeys = before && after(before);
			if (terminal) terminal.hit(key);
			else component.handleInput?.(String(inputOfPress(host, key, "legacy")[0]));
			offerKeys = undefined;
		}
		/** Goes down the list that the screen shows, which may be a library's, and offers each item. */
		function* browse(keys: readonly string[]) {
			const sights = [look()];
			const site = siteOf(screen.place, /\p{L}.*/u.exec(recorder.tidy(String(sights[0]))));
			for (const more of USUAL_KEYS) after(keys)(site, `${more}`, more);
			for (let at = 0; at < MAX_ITEMS && sights.indexOf(String(sights[at])) === at; at++) {
				after(keys)(site, `item ${at}`, [...Array(at).fill("down"), "enter"]);
				yield press("down");
				sights.push(look());
			}
		}
		const keys = take((one) => one.type === "pressInNextScreen")?.value ?? [];
		draw(WIDTHS);
		for (const [index, key] of keys.entries()) {
			if (index === keys.length - 1) screen.beforeLastKey = terminal?.text({ ansi: true });
			yield press(key, keys.slice(0, index));
		}
		if (outcome === recorder.outcome) yield press(IDLE_KEY, keys);
		draw(keys.length > 0 ? WIDTHS : undefined);
		if (outcome === recorder.outcome && outcome.step.type !== "quit") yield* browse(keys);
		const before = look();
		screen.heedsEscape = true;
		for (let count = 0; count < ESCAPES; count++) yield press("escape");
		screen.heedsEscape = look() !== before;
		for (const key of ["q", "enter"]) yield press(key);
		recorder.misled();
		close();
	}

	const custom =
		(base: ExtensionUIContext): Custom =>
		(factory, options) => {
			const screen: SeenScreen = { place: recorder.here() };
			const [extension, { outcome }] = [currentExtension(), current()];
			outcome.screens.push(screen);
			if (++current().dialogs > MAX_DIALOGS) return new Promise(() => {});
			return base.custom(async (tui, theme, keybindings, done) => {
				const drawn: Drawn = { kind: options?.overlay ? "overlay" : "dialog" };
				const shownAt = inspector.clock.advanced;
				let isClosed = false;
				const act = AsyncLocalStorage.bind((): boolean => {
					if (inspector.clock.advanced + inspector.clock.untilNext() <= shownAt + LOOK_MS) return false;
					if (steps.next().done) close(undefined as never);
					return true;
				});
				const close: typeof done = (result) => {
					if (open.includes(act)) open.splice(open.indexOf(act), 1);
					isClosed = true;
					done(result);
				};
				const component = await factory(tui, theme, keybindings, close);
				const look = (widths = [tui.terminal.columns]): string => drawAt(widths, tui, component, drawn, extension);
				function draw(widths?: number[]): void {
					const text = recorder.tidy(look(widths));
					recorder.outcome.drawn.push({ by: describeDrawn(drawn), text, place: screen.place });
				}
				const steps = visit(screen, component, { draw, look }, () => close(undefined as never));
				if (!isClosed) open.push(act);
				return component;
			}, options);
		};

	return {
		isAsking,
		act: () => open.at(-1)?.() ?? false,
		wrapUi: (base, scripted) => ({
			...scripted,
			...Object.fromEntries(
				(["select", "confirm", "input", "editor"] as const).map((kind) => [kind, dialog(kind, scripted)]),
			),
			custom: custom(base),
			onTerminalInput(given) {
				const listener = AsyncLocalStorage.bind(given);
				const stop = scripted.onTerminalInput(given);
				listeners.add(listener);
				return () => {
					listeners.delete(listener);
					stop();
				};
			},
		}),
		takesEscape() {
			const input = String(inputOfPress(host, "escape", "legacy")[0]);
			return Array.from({ length: ESCAPES }).every(() => [...listeners].some((listener) => listener(input)?.consume));
		},
		look() {
			const texts = inspector.shown().map(({ component, tui, drawn, extension }) => {
				const [by, text] = [describeDrawn(drawn), recorder.tidy(drawAt(WIDTHS, tui, component, drawn, extension))];
				const set = (call: { method: string; args: readonly unknown[] }): boolean =>
					call.method.toLowerCase().startsWith(`set${drawn.kind}`) &&
					(!("name" in drawn) || call.args[0] === drawn.name);
				const place = recorder.history.flatMap(({ ui: calls }) => calls).findLast(set)?.place;
				recorder.outcome.drawn.push({ by, text, place });
				return [by, text];
			});
			return Object.fromEntries(texts);
		},
		onKey(site, key) {
			if (!offerKeys || /^(esc(ape)?|ctrl\+[cdz])$/.test(key) || !isKey(key)) return;
			offerKeys(site, key, [key]);
			// Many keys act on an item, or do nothing at the top of a list.
			offerKeys(site, `${key} again`, ["down", key, key, "enter"]);
		},
	};
}
