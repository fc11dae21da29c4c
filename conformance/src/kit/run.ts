import { createPiFs, type Storage } from "@pi-testkit/fs";
import { createFakePi, type FakePi, type FakePiOptions, type Run, type Step } from "@pi-testkit/harness";
import type { Action, Prompt, Reply, Scenario } from "../scenario.ts";
import { readHome } from "../transcript/files.ts";
import { normalise } from "../transcript/normalise.ts";
import type { Transcript } from "../transcript/types.ts";
import { until } from "../until.ts";
import { toUiRequests } from "./ui-requests.ts";

const toStep = (reply: Reply): Step => (reply === "hang" ? () => new Promise(() => {}) : reply);

async function sendPrompt(pi: FakePi, { text, replies, options, meanwhile }: Prompt): Promise<Run> {
	const start = pi.eventLog.length;
	async function interrupt({ after, actions }: NonNullable<Prompt["meanwhile"]>): Promise<void> {
		await until(after, () => pi.eventLog.slice(start).some(({ type }) => type === after));
		for (const action of actions) await perform(pi, action);
	}
	const [run] = await Promise.all([pi.prompt(text, replies.map(toStep), options), meanwhile && interrupt(meanwhile)]);
	return run;
}

function perform(pi: FakePi, action: Action): Promise<unknown> {
	switch (action.do) {
		case "prompt":
			return sendPrompt(pi, action);
		case "fork":
		case "navigate": {
			const asked = pi.session.entries.filter((entry) => entry.type === "message" && entry.message.role === "user");
			return pi.session[action.do](asked[action.message]?.id as string);
		}
		case "resume": {
			const start = pi.eventLog.findLast((event) => event.type === "session_start");
			return pi.session.resume(start?.previousSessionFile as string);
		}
		case "compact":
			pi.model.reply(...action.replies.map(toStep));
			return pi.session.compact();
		default:
			return pi.session[action.do]();
	}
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

/** Runs the scenario under the kit. The transcript holds only what the kit's public members report. */
export async function runKit(scenario: Scenario, storage: Storage): Promise<Transcript> {
	const { mode = "rpc", files, actions, answers: _, programs: __, needsDisk: ___, ...options } = scenario;
	const fs = createPiFs({ files, storage });
	try {
		const pi = await createFakePi({ builtins: true, ...options, mode, fs, setup: scriptWorld(scenario) });
		const runs: Run[] = [];
		try {
			for (const action of actions) {
				if (action.do === "prompt") runs.push(await sendPrompt(pi, action));
				else await perform(pi, action);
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
			errors: pi.errors.map(({ cause, message }) => (cause instanceof Error ? cause.message : message)),
			printed: mode === "print" ? runs.at(-1)?.text : undefined,
			files: readHome(fs.home),
		};
		return normalise(transcript, fs.home);
	} finally {
		fs.dispose();
	}
}
