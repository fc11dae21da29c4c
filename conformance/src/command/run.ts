import { text } from "node:stream/consumers";
import type { Scenario } from "../scenario.ts";
import { readHome, readSessions } from "../transcript/files.ts";
import { normalise } from "../transcript/normalise.ts";
import type { Data, Transcript } from "../transcript/types.ts";
import { type Journal, openJournal } from "./extensions/journal.ts";
import type { Script } from "./extensions/provider.ts";
import { createHome, type Home } from "./home.ts";
import { launch } from "./launch.ts";
import { screenOf, toolResultsOf } from "./outcomes.ts";
import { playOverRpc } from "./rpc.ts";
import { playOnTerminal } from "./tui.ts";

type Output = Pick<Transcript, "errors" | "printed" | "shown"> & { ui: Data[] };

async function runRpc(scenario: Scenario, home: Home, journal: Journal): Promise<Output> {
	const output = await playOverRpc(scenario, home, journal);
	return {
		ui: output.flatMap(({ type, id: _id, ...request }) => (type === "extension_ui_request" ? [request] : [])),
		errors: output.flatMap(({ type, error }) => (type === "extension_error" ? [error as string] : [])),
	};
}

async function runOnce(scenario: Scenario, home: Home, journal: Journal): Promise<Output> {
	const prompts = scenario.actions.map((action) => {
		if (action.do !== "prompt") throw new Error(`The ${scenario.mode} mode takes only prompts, not ${action.do}.`);
		return action.text;
	});
	using command = launch(scenario, home, prompts);
	command.child.stdin.end();
	const [stdout, { code, stderr }] = await Promise.all([text(command.child.stdout), command.ended]);
	// The exit code alone doesn't tell: it is also 1 after an error of the model's.
	if (journal.read("session").length === 0) throw new Error(`pi exited with ${code}:\n${stderr}`);
	return {
		ui: [],
		errors: stderr.match(/(?<=^Extension error \(.*?\): ).*/gm) ?? [],
		printed: scenario.mode === "print" ? stdout.trimEnd() : undefined,
	};
}

async function runTui(scenario: Scenario, home: Home, journal: Journal): Promise<Output> {
	const shown = await playOnTerminal(scenario, home, journal);
	return { ui: [], errors: shown.match(/(?<=Extension ".*" error: ).*/g) ?? [], shown };
}

const RUNNERS = { rpc: runRpc, json: runOnce, print: runOnce, tui: runTui };

export interface Recorded {
	transcript: Transcript;
	/** The session files, as the command wrote them. */
	sessions: string[];
}

/** Runs the scenario under the real `pi` executable. */
export async function runCommand(scenario: Scenario): Promise<Recorded> {
	using home = createHome(scenario);
	const journal = openJournal(home.journal);
	journal.write("script", {
		models: scenario.models ?? [{ id: "model" }],
		replies: scenario.actions.flatMap((action) => ("replies" in action ? action.replies : [])),
	} satisfies Script);

	const { ui, errors, printed, shown } = await RUNNERS[scenario.mode ?? "rpc"](scenario, home, journal);
	const transcript: Transcript = {
		events: journal.read("event"),
		requests: journal.read("request"),
		toolResults: toolResultsOf(journal.read("event"), new Map(journal.read("input"))),
		ui,
		screen: screenOf(ui),
		entries: journal.read<Data>("session").at(-1)?.entries as unknown[],
		errors,
		printed,
		shown,
		files: readHome(home.path),
	};
	return { transcript: normalise(transcript, home.path), sessions: readSessions(home.path) };
}
