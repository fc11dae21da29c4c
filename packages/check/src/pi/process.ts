import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { reapChild } from "@pi-testkit/fs/reaper";
import { atLatestOnExit, killGroup, type Scratch } from "../system/cleanup.ts";
import { CheckError } from "../system/error.ts";
import { throwAwayEnvironment } from "./environment.ts";
import type { Message, Request, Services } from "./protocol.ts";
import type { PiChoice } from "./versions.ts";

/** A request got no answer. */
export class Interruption extends CheckError {
	readonly why: "blocked" | "died";
	/** For how long the process was silent, or how it ended. */
	readonly how: string;

	constructor(why: Interruption["why"], how: string) {
		super(why === "died" ? `Pi's process ended with ${how}.` : `Pi took more than ${how}. Allow more with --timeout.`);
		this.why = why;
		this.how = how;
	}
}

export interface AskOptions {
	/** In seconds. It starts anew with each step. */
	readonly silence: number;
	onStep?(begun: Extract<Message, { type: "step" }>): void;
}

/** A child process that has imported one Pi. It answers one request at a time. */
export interface PiProcess {
	readonly ready: Promise<unknown>;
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
		// Each run makes a Pi and drops it, and a larger young generation frees those sooner.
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

	let onEnd: ((how: string) => void) | undefined;
	let end: string | undefined;
	void ended.then((how) => {
		end = how;
		onEnd?.(how);
	});

	async function nextAnswer({ silence, onStep }: AskOptions): Promise<unknown> {
		const { promise, resolve, reject } = Promise.withResolvers<unknown>();
		const timer = setTimeout(() => reject(new Interruption("blocked", `${silence} s`)), silence * 1000);
		onEnd = (how) => reject(new Interruption("died", how));
		if (end) onEnd(end);
		function listen(message: Message): void {
			timer.refresh();
			if (message.type === "step") onStep?.(message);
			else if (message.type === "done") resolve(message.value);
			else reject(new CheckError(`Pi ${pi.version} could not be run: ${message.reason}`));
		}
		child.on("message", listen);
		return promise.finally(() => {
			clearTimeout(timer);
			child.off("message", listen);
		});
	}

	const ready = nextAnswer({ silence: START_SECONDS }).catch((error: Error) => {
		// No package's code has run, so this is no finding.
		throw new CheckError(error.message);
	});
	// A failure to start is reported by the first request, if there is one.
	ready.catch(() => {});

	return {
		ready,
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
