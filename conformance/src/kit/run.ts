import { createPiFs, type Storage } from "@pi-testkit/fs";
import type { FakePi, FakePiOptions, Action as KitAction, Run, Step } from "@pi-testkit/harness";
import { type Inspected, inspectPi, loadHost } from "@pi-testkit/harness/internal";
import type { Action, Prompt, Reply, Scenario } from "../scenario.ts";
import { readHome } from "../transcript/files.ts";
import { normalise } from "../transcript/normalise.ts";
import type { Transcript } from "../transcript/types.ts";
import { until } from "../until.ts";
import { toUiRequests } from "./ui-requests.ts";

const toStep = (reply: Reply): Step => (reply === "hang" ? () => new Promise(() => {}) : reply);

/** The kit's own action for what the person does. */
function toKitAction(pi: FakePi, action: Action): KitAction {
	switch (action.do) {
		case "prompt":
			return { type: "prompt", text: action.text, script: action.replies.map(toStep), options: action.options };
		case "fork":
		case "navigate":
			return { type: action.do, entry: { userMessage: action.message } };
		case "resume": {
			const start = pi.eventLog.findLast((event) => event.type === "session_start");
			return { type: "resume", path: start?.previousSessionFile as string };
		}
		default:
			return { type: action.do };
	}
}

async function perform(kit: Inspected, action: Action): Promise<unknown> {
	const { pi } = kit;
	const start = pi.eventLog.length;
	async function interrupt({ after, actions }: NonNullable<Prompt["meanwhile"]>): Promise<void> {
		await until(after, () => pi.eventLog.slice(start).some(({ type }) => type === after));
		for (const one of actions) await perform(kit, one);
	}
	if (action.do === "compact") pi.model.reply(...action.replies.map(toStep));
	const meanwhile = action.do === "prompt" && action.meanwhile;
	const [result] = await Promise.all([kit.perform(toKitAction(pi, action)), meanwhile && interrupt(meanwhile)]);
	return result;
}

function scriptWorld({ answers = [], programs = {} }: Scenario): FakePiOptions["setup"] {
	return ({ ui, processes, fs }) => {
		for (const { kind, value, hold } of answers) {
			if (hold) ui.hold(kind);
			else ui.answer(kind, value);
		}
		for (const [command, reply] of Object.entries(programs)) {
			if (fs.storage === "disk") processes.allow(command);
			else processes.on(command, reply);
		}
	};
}

/** The parts of a scenario that are options of the kit's, but for its files. */
export function optionsOf(scenario: Scenario): FakePiOptions {
	const { files, actions, answers, programs, needsDisk, wasAsked, ...options } = scenario;
	return { mode: "rpc", builtins: true, ...options };
}

/** Runs the scenario under the kit. The transcript holds only what the kit's public members report. */
export async function runKit(
	scenario: Scenario,
	storage: Storage,
	terminal = false,
	takesShortCuts = true,
): Promise<Transcript> {
	const { files, actions } = scenario;
	const options = optionsOf(scenario);
	const host = { ...(await loadHost()), takesShortCuts };
	const fs = createPiFs({ files, storage });
	try {
		const kit = await inspectPi(host, {
			...options,
			terminal,
			fs,
			setup: scriptWorld(scenario),
		});
		const { pi } = kit;
		const runs: Run[] = [];
		try {
			for (const action of actions) {
				const result = await perform(kit, action);
				if (action.do === "prompt") runs.push(result as Run);
			}
		} finally {
			await pi.dispose();
		}
		const { calls, notifications, status, widgets } = pi.ui;
		const transcript: Transcript = {
			events: pi.eventLog,
			requests: pi.model.requests,
			toolResults: runs.flatMap(({ toolResults }) => toolResults),
			ui: toUiRequests(calls),
			screen: { notifications, status, widgets },
			entries: pi.session.entries,
			// Pi says nothing of a result that it ignores.
			errors: pi.errors
				.filter(({ code }) => code !== "result-ignored")
				.map(({ cause, message }) => (cause instanceof Error ? cause.message : message)),
			printed: options.mode === "print" ? runs.at(-1)?.text : undefined,
			files: readHome(fs.home),
		};
		return normalise(transcript, fs.home);
	} finally {
		fs.dispose();
	}
}
