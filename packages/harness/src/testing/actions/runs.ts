import { checkAgainst, type OptionSchemas, oneOf } from "../../core/values/options.ts";
import { show } from "../../core/values/text.ts";
import { fireEvent } from "../../pi/events/fire.ts";
import type { Run, ToolResult } from "../../pi/events/types.ts";
import { promptWithoutInput } from "../../pi/session/calls.ts";
import type { Wiring } from "../../pi/wiring.ts";
import { say, toolCall } from "../../world/model/steps.ts";
import type { PromptOptions, Runs } from "../members/calls.ts";
import type { ActionContext, ActionOf, Definitions } from "./definition.ts";
import { checkCommand, isShellLine, runShellLine } from "./editor.ts";

const PROMPT_OPTIONS: OptionSchemas<PromptOptions> = {
	images: { type: "array", items: { type: "object" }, description: 'an array of { type: "image", data, mimeType }' },
	streamingBehavior: oneOf("steer", "followUp"),
};

/** Does `send`, waits for Pi to settle, and gives what happened meanwhile. */
async function recordRun({ runs, activity }: Wiring, send: () => Promise<void>): Promise<Run> {
	const finish = runs.begin();
	await activity.settle(send).catch((error: unknown) => {
		finish();
		throw error;
	});
	return finish();
}

const sourceOf = ({ mode }: Wiring): "rpc" | "interactive" => (mode === "rpc" ? "rpc" : "interactive");

function submit(action: ActionOf<"prompt" | "command">, wiring: ActionContext): Promise<Run> {
	const { text, options = {} } = action.type === "prompt" ? action : { text: action.line };
	if (typeof text !== "string") throw new TypeError(`A prompt or command is a string, not ${show(text)}.`);
	checkAgainst("prompt(text, script, { images, streamingBehavior })", options, PROMPT_OPTIONS);
	if (action.type === "command") checkCommand(text, wiring);
	const { session } = wiring.driver;
	const { reportUnused, drop } = wiring.world.model.bring(action.script ?? []);
	// A steering or follow-up prompt returns at once, and the run that it joins uses its steps later.
	if (!session.isStreaming) wiring.afterwards(reportUnused);
	return recordRun(wiring, async () => {
		if (isShellLine(text, wiring)) return runShellLine(text, wiring);
		const run = session.prompt(text, { ...options, source: sourceOf(wiring) });
		// A command doesn't count as a prompt on its way, so the test can call a tool while one waits at a dialog.
		await (text.startsWith("/") ? run : wiring.activity.sending(run)).catch((error: unknown) => {
			drop();
			throw error;
		});
	});
}

async function callTool({ name, args }: ActionOf<"callTool">, wiring: ActionContext): Promise<ToolResult> {
	const { session } = wiring.driver;
	if (!session.isIdle || wiring.activity.isSending()) {
		throw new Error("callTool() is a run of its own, and another is going on. Await that one first.");
	}
	wiring.afterwards(wiring.world.model.standIn([toolCall(name, args), say("Done.")]));
	const { toolResults } = await recordRun(wiring, async () => {
		await wiring.activity.sending(promptWithoutInput(session, `Call the ${name} tool.`, sourceOf(wiring)));
		// An extension may register its tools as the run starts, so the name is checked only now.
		const known = session.getAllTools().map((tool) => tool.name);
		if (!known.includes(name)) wiring.core.faults.raise({ code: "not-found", thing: "tool", name, known });
	});
	if (toolResults[0]) return toolResults[0];
	throw new Error(`The run ended before ${name} was called. See pi.eventLog for what stopped it.`);
}

function fire(
	{ event, payload }: ActionOf<"fire">,
	{ host, core, world, driver, watcher, recordEvent }: Wiring,
): Promise<unknown> {
	const { session } = driver;
	const { nextCallId } = world.model;
	const now = {
		host,
		session,
		nextCallId,
		runner: session.extensionRunner,
		without: watcher.without,
		record: recordEvent,
	};
	return fireEvent(now, core.faults, event, payload);
}

export const RUN_ACTIONS: Definitions<keyof Runs | "fire" | "sendMessage"> = {
	prompt: { call: ["prompt", "text", "script", "options"], waitsItself: true, run: submit },
	command: { call: ["command", "line", "script"], waitsItself: true, run: submit },
	callTool: { call: ["callTool", "name", "args"], waitsItself: true, run: callTool },
	fire: { call: ["fire", "event", "payload"], run: fire },
	sendMessage: {
		call: ["api.sendMessage", "message", "options"],
		run: ({ message, options }, { loading }) => loading.api().sendMessage(message, options),
	},
};
