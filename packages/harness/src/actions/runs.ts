import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { Watcher } from "../extensions/watch.ts";
import type { FaultLog } from "../faults/log.ts";
import { listOf, show } from "../faults/wording.ts";
import type { Script } from "../model/script.ts";
import { say, toolCall } from "../model/steps.ts";
import type { Step } from "../model/types.ts";
import type { Trace } from "../recording/trace.ts";
import type { Driver } from "../session/driver.ts";
import type { Calls } from "./calls.ts";
import type { RunRecorder } from "./run-recorder.ts";
import type { PromptOptions, Run, Runs, ToolResult } from "./types.ts";

export interface RunsOptions {
	mode: ExtensionContext["mode"];
	driver: Driver;
	calls: Calls;
	script: Script;
	recorder: RunRecorder;
	watcher: Watcher;
	raise: FaultLog["raise"];
	trace: Trace;
	/** Raises a fault unless the line starts with a command that Pi would run. */
	checkCommand(line: string): void;
}

const PROMPT_OPTIONS: string[] = ["images", "streamingBehavior"] satisfies (keyof PromptOptions)[];

export function createRuns({
	mode,
	driver,
	calls,
	script,
	recorder,
	watcher,
	raise,
	trace,
	checkCommand,
}: RunsOptions): Runs {
	const source = mode === "rpc" ? "rpc" : "interactive";
	/** Pi counts as idle until a prompt has passed its checks. */
	let sending = 0;

	async function whileSending(run: Promise<void>): Promise<void> {
		sending++;
		await run.finally(() => sending--);
	}

	/** @param send Starts the run, and may name what to do with its script once Pi has settled. */
	async function recordRun(send: (onEnd: (end: () => void) => void) => Promise<void>): Promise<Run> {
		const finish = recorder.begin();
		let end: (() => void) | undefined;
		const onEnd = (given: () => void): void => {
			end = given;
		};
		try {
			await calls.act(() => send(onEnd), { finally: () => end?.() });
			return finish();
		} catch (error) {
			finish();
			throw error;
		}
	}

	function submit(
		text: string,
		steps: readonly Step[],
		options: PromptOptions,
		check?: (text: string) => void,
	): Promise<Run> {
		return recordRun(async (onEnd) => {
			if (typeof text !== "string") throw new TypeError(`A prompt or command is a string, not ${show(text)}.`);
			if (Object.keys(options).some((name) => !PROMPT_OPTIONS.includes(name))) {
				throw new TypeError(`The options of prompt are { ${listOf(PROMPT_OPTIONS)} }, not ${show(options)}.`);
			}
			trace.note(check ? "command" : "prompt", text);
			check?.(text);
			const joinsRun = driver.session.isStreaming;
			const { reportUnused, drop } = script.bring(steps);
			if (!joinsRun) onEnd(reportUnused);
			const run = driver.session.prompt(text, { ...options, source });
			// A command may wait at a dialog while the test calls a tool.
			await (text.startsWith("/") ? run : whileSending(run)).catch((error: unknown) => {
				drop();
				throw error;
			});
		});
	}

	async function callTool(name: string, args: object = {}): Promise<ToolResult> {
		const { toolResults } = await recordRun(async (onEnd) => {
			const { session } = driver;
			if (!session.isIdle || sending > 0)
				throw new Error("callTool() is a run of its own, and another is going on. Await that one first.");
			onEnd(script.standIn([toolCall(name, args), say("Done.")]));
			await watcher.without("input", (restore) => {
				// Pi looks for `input` handlers before its first await.
				const run = session.prompt(`Call the ${name} tool.`, { source, expandPromptTemplates: false });
				restore();
				return whileSending(run);
			});
			// Only now, since an extension may register its tools as the run starts.
			const names = session.getAllTools().map((tool) => tool.name);
			if (!names.includes(name)) raise("not-found", `There is no tool ${show(name)}.\nTools: ${listOf(names)}.`);
		});
		if (toolResults[0]) return toolResults[0];
		throw new Error(`The run ended before ${name} was called. See pi.eventLog for what stopped it.`);
	}

	return {
		prompt: (text, steps = [], options = {}) => submit(text, steps, options),
		command: (line, steps = []) => submit(line, steps, {}, checkCommand),
		callTool,
	};
}
