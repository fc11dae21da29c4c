import type { Action, Answer, Scenario } from "../scenario.ts";
import type { Data } from "../transcript/types.ts";
import type { Journal } from "./extensions/journal.ts";
import type { Home } from "./home.ts";
import { launchOnTerminal, type PiTerminal } from "./terminal.ts";

export const KEYS = { escape: "\x1b", enter: "\r", down: "\x1b[B", clearLine: "\x15", quit: "\x04" };

/** The choice that a dialog's arrow is at. */
const choiceOn = (pi: PiTerminal): string | undefined => /^\s*→ (.*)$/m.exec(pi.text())?.[1];

async function answer(pi: PiTerminal, { kind, value }: Answer): Promise<void> {
	if (value === undefined) return pi.send(KEYS.escape);
	if (kind === "input" || kind === "editor") {
		pi.send(KEYS.clearLine);
		return pi.enter(String(value));
	}
	const wanted = kind === "select" ? value : value ? "Yes" : "No";
	await pi.waitFor("the choices", () => choiceOn(pi) !== undefined);
	for (let at = choiceOn(pi); at !== wanted; at = choiceOn(pi)) {
		pi.send(KEYS.down);
		await pi.waitFor(`the choice ${wanted}`, () => choiceOn(pi) !== at);
	}
	pi.send(KEYS.enter);
	await pi.waitFor("the dialog to close", () => choiceOn(pi) !== wanted);
}

/** The line that a person enters, and the event that ends what it starts. */
function lineOf(action: Action): { line: string; last?: string; shows?: string } {
	if (action.do === "prompt") {
		const last = action.until ?? (action.replies.length > 0 ? "agent_settled" : undefined);
		return { line: action.text, last, shows: action.shows };
	}
	if (action.do === "new") return { line: "/new", shows: "New session started" };
	if (action.do === "reload") return { line: "/reload", shows: "Reloaded" };
	throw new Error(`The tui mode takes prompts, new and reload, not ${action.do}.`);
}

/** Plays the scenario at the keyboard, and resolves to the screen as it was before Pi quit. */
export async function playOnTerminal(scenario: Scenario, home: Home, journal: Journal): Promise<string> {
	using pi = launchOnTerminal(scenario, home);
	const answers = scenario.answers ?? [];
	const count = (type: string): number => journal.read<Data>("event").filter((event) => event.type === type).length;
	let answered = 0;

	async function answeringUntil(what: string, holds: () => boolean): Promise<void> {
		while (!holds()) {
			await pi.waitFor(what, () => holds() || count("ui_prompt_start") > answered);
			if (count("ui_prompt_start") > answered) await answer(pi, answers[answered++] ?? { kind: "confirm" });
		}
	}

	await answeringUntil("start-up", () => count("resources_discover") > 0);
	for (const { line, last, shows = "" } of scenario.actions.map(lineOf)) {
		const before = last ? count(last) : 0;
		pi.enter(line);
		await answeringUntil(`the end of ${line}`, () => (!last || count(last) > before) && pi.text().includes(shows));
	}
	// Pi draws in order, so the frame that has this has all that came before it.
	pi.send("§");
	await pi.waitFor("the last frame", () => pi.text().includes("§"));
	const screen = pi.text();
	pi.send(KEYS.clearLine);
	pi.send(KEYS.quit);
	await pi.waitFor("Pi to quit", () => pi.exitCode === 0);
	return screen;
}
