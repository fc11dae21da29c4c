import { piIsBefore } from "../paths.ts";
import type { Action, Prompt, Scenario } from "../scenario.ts";
import type { Data } from "../transcript/types.ts";
import type { Journal } from "./extensions/journal.ts";
import type { Home } from "./home.ts";
import { launch } from "./launch.ts";
import { connect, type RpcClient } from "./rpc-client.ts";

interface Connection extends RpcClient {
	journal: Journal;
	output: Data[];
}

/** The result waits for an item of a type among those that the list gains from now on. */
function watch({ waitFor }: RpcClient, list: () => Data[]): (type: string) => Promise<void> {
	const start = list().length;
	return (type) => waitFor(type, () => list().some((item, index) => index >= start && item.type === type));
}

async function sendPrompt(pi: Connection, { text, replies, options, meanwhile, until }: Prompt): Promise<void> {
	const event = watch(pi, () => pi.journal.read("event"));
	const output = watch(pi, () => pi.output);
	await pi.send({ type: "prompt", message: text, ...options });
	if (meanwhile) {
		await event(meanwhile.after);
		for (const action of meanwhile.actions) await perform(pi, action);
	}
	if (replies.length > 0) await output("agent_settled");
	if (until) await event(until);
}

async function userMessageId(pi: Connection, position: number): Promise<string | undefined> {
	const { messages } = await pi.send({ type: "get_fork_messages" });
	return (messages as { entryId: string }[])[position]?.entryId;
}

/** In an older Pi, RPC mode's own commands start the new session twice. */
const STARTS_TWICE = piIsBefore("1.6.0");

async function perform(pi: Connection, action: Action): Promise<unknown> {
	// fixtures/controls.ts has what RPC mode lacks.
	const control = (argument = ""): Data => ({ type: "prompt", message: `/do-${action.do} ${argument}`.trim() });
	switch (action.do) {
		case "prompt":
			return sendPrompt(pi, action);
		case "new":
			return pi.send(STARTS_TWICE ? control() : { type: "new_session" });
		case "resume": {
			const start = pi.journal.read<Data>("event").findLast(({ type }) => type === "session_start");
			const sessionPath = start?.previousSessionFile as string;
			return pi.send(STARTS_TWICE ? control(sessionPath) : { type: "switch_session", sessionPath });
		}
		case "fork": {
			const entryId = await userMessageId(pi, action.message);
			return pi.send(STARTS_TWICE ? control(entryId) : { type: "fork", entryId });
		}
		case "navigate":
			return pi.send(control(await userMessageId(pi, action.message)));
		case "reload":
			return pi.send(control());
		default:
			return pi.send({ type: action.do });
	}
}

/** Plays the scenario as an RPC client, and resolves to all that Pi wrote. A restart is a new process. */
export async function playOverRpc(scenario: Scenario, home: Home, journal: Journal): Promise<Data[]> {
	const output: Data[] = [];
	const answers = [...(scenario.answers ?? [])];
	const actions = [...scenario.actions];

	async function live(args: string[]): Promise<void> {
		using command = launch(scenario, home, args);
		const pi = { ...connect(command, answers, output), journal, output };
		await pi.send({ type: "get_state" });
		while (actions[0] && actions[0].do !== "restart") await perform(pi, actions.shift() as Action);
		command.child.stdin.end();
		const { code, stderr } = await command.ended;
		if (code !== 0) throw new Error(`pi exited with ${code}:\n${stderr}`);
	}

	await live([]);
	while (actions.shift()) await live(["--session", journal.read<Data>("session").at(-1)?.file as string]);
	return output;
}
