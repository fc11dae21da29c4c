import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { reapChild } from "@pi-testkit/fs/reaper";
import type { ProbeUpdate } from "../probe/core/types.ts";
import { atLatestOnExit, killGroup, type Scratch } from "../system/cleanup.ts";
import { CheckError } from "../system/error.ts";
import { throwAwayEnvironment } from "./environment.ts";
import type { Message, Request, Services } from "./protocol.ts";
import type { PiChoice } from "./versions.ts";

/** A request got no answer: the time limit passed, or the process died. */
export class Interruption extends CheckError {
	readonly why: "late" | "died";

	constructor(why: Interruption["why"], message: string) {
		super(message);
		this.why = why;
	}
}

export interface AskOptions {
	seconds: number;
	/** A shorter limit, which starts anew with each update. */
	silence?: number;
	onUpdate?(update: ProbeUpdate): void;
}

/** A child process that has imported one Pi. It answers one request at a time. */
export interface PiProcess {
	ask<Name extends keyof Services>(
		service: Name,
		argument: Parameters<Services[Name]>[0],
		options: AskOptions,
	): Promise<Awaited<ReturnType<Services[Name]>>>;
	/** Kills it, with all that it started. */
	stop(): Promise<void>;
}

const START_SECONDS = 120;

/** Returns at once, so that Pi is imported while the package is packed. */
export function startPiProcess(pi: PiChoice, scratch: Scratch, { isolated }: { isolated: boolean }): PiProcess {
	// package.json maps this name, to the source here and to its bundle in pi-testkit.
	const script = createRequire(import.meta.url).resolve("#pi-process");
	const child = fork(script, [pi.from, isolated ? "isolated" : "plain"], {
		cwd: scratch.root,
		env: throwAwayEnvironment(scratch),
		// Each trial makes a Pi and drops it, and a larger young generation frees those sooner.
		execArgv: ["--no-warnings", "--min-semi-space-size=32"],
		stdio: ["ignore", "ignore", "ignore", "ipc"],
		serialization: "advanced",
		detached: process.platform !== "win32",
	});
	if (child.pid !== undefined) child.once("exit", reapChild(child.pid, true));
	const kill = atLatestOnExit(() => killGroup(child.pid));
	const ended = new Promise<string>((resolve) => {
		child.on("error", (error) => resolve(error.message));
		child.on("close", (code, signal) => resolve(signal ? `signal ${signal}` : `exit code ${code}`));
	});

	async function nextAnswer({ seconds, silence = seconds, onUpdate }: AskOptions): Promise<unknown> {
		const { promise, resolve, reject } = Promise.withResolvers<unknown>();
		const late = new Interruption("late", `Pi took more than ${seconds} s. Allow more with --timeout.`);
		const timer = setTimeout(reject, seconds * 1000, late);
		const silent = setTimeout(reject, silence * 1000, late);
		void ended.then((how) => reject(new Interruption("died", `Pi's process ended with ${how}`)));
		function listen(message: Message): void {
			silent.refresh();
			if (message.type === "done") resolve(message.value);
			else if (message.type === "failed")
				reject(new CheckError(`Pi ${pi.version} could not be run: ${message.reason}`));
			else onUpdate?.(message);
		}
		child.on("message", listen);
		try {
			return await promise;
		} finally {
			clearTimeout(timer);
			clearTimeout(silent);
			child.off("message", listen);
		}
	}

	const ready = nextAnswer({ seconds: START_SECONDS });
	// A failure to start is reported by the first request, if there is one.
	ready.catch(() => {});

	return {
		async ask(service, argument, options) {
			await ready;
			child.send({ service, argument } satisfies Request);
			return nextAnswer(options) as never;
		},
		async stop() {
			kill();
			await ended;
		},
	};
}
