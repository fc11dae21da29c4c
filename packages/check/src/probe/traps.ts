/** What the probe changes in its own process, to see what Pi and the harness don't. */
import { stripVTControlCharacters } from "node:util";
import { messageOf } from "../system/error.ts";
import type { Observer } from "./observer.ts";

/** Taking a stack is slow, and a package may print without end. */
const MAX_WRITES_TRACED = 200;
const MAX_QUOTE = 80;

export const SHUTDOWN = "during shutdown";

/** Strings for the terminal itself, such as a notification, an image or the bell. They move no cursor. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const TERMINAL_STRINGS = /\x1b[\]P_][^\x07]*?(\x07|\x1b\\)|\x07/g;

function visibleTextOf(chunk: string | Uint8Array): string {
	return stripVTControlCharacters(Buffer.from(chunk).toString().replace(TERMINAL_STRINGS, ""));
}

function trapOutput(current: () => Observer): void {
	const traced = new Map<Observer, number>();
	for (const name of ["stdout", "stderr"] as const) {
		const write = process[name].write.bind(process[name]) as (...args: unknown[]) => boolean;
		process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
			const observer = current();
			const { mode, step } = observer.progress;
			// At shutdown Pi has taken its screen down.
			const isOverUi = mode === "tui" && step !== SHUTDOWN;
			const count = traced.get(observer) ?? 0;
			const text = isOverUi && count < MAX_WRITES_TRACED ? visibleTextOf(chunk) : "";
			if (text) traced.set(observer, count + 1);
			// execSync passes on what the shell says of a program that the probe withheld.
			const place = text && !text.endsWith(": command not found\n") && observer.placeOf(new Error().stack);
			const message = `It prints ${JSON.stringify(text.slice(0, MAX_QUOTE).trim())} to ${name} ${step}, over Pi's terminal UI.`;
			if (place) observer.see({ rule: "console-output", message, ...place });
			return write("", ...rest);
		};
	}
}

/** Ends the probe from inside the package's call, which must not return. */
export function giveUp(observer: Observer): never {
	observer.stop();
	// The checker kills this process when it has read that. Should the checker be gone, the wait ends.
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);
	return (process as unknown as { reallyExit(code: number): never }).reallyExit(1);
}

export function setTraps(current: () => Observer): void {
	Error.stackTraceLimit = 50;
	trapOutput(current);

	process.exit = (code) => {
		const observer = current();
		const message = `It calls process.exit(${code ?? ""}) ${observer.progress.step}, which ends Pi without shutting other extensions down.`;
		observer.see({ rule: "process-exit", message, ...observer.placeOf(new Error().stack) });
		return giveUp(observer);
	};

	// The harness takes those that it can trace to an instance.
	process.on("uncaughtException", (error: unknown) => {
		const place = current().placeOf((error as Error | undefined)?.stack);
		current().see({
			rule: "handler-error",
			message: `An error that nothing catches ends Pi: ${messageOf(error)}`,
			...place,
		});
	});

	// With nothing left that could ever resolve what Pi awaits, there is no need to wait for the time limit.
	process.on("beforeExit", () => {
		const { step, event } = current().progress;
		const message = `Pi waits for ever ${step}: ${event ? `a ${event} handler` : "an extension"} returned a promise that never settles.`;
		current().see({ rule: "hang", message, apiCall: { methods: ["on"], name: event } });
		giveUp(current());
	});
}

/** Returns a function that puts the clock forward, so that a time in the system prompt shows without a wait. */
export function trapClock(): (milliseconds: number) => void {
	let ahead = 0;
	const realNow = Date.now;
	const now = (): number => realNow() + ahead;
	Date.now = now;
	globalThis.Date = new Proxy(Date, {
		construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [now()], target),
		apply: (real) => new real(now()).toString(),
	});
	return (milliseconds) => {
		ahead += milliseconds;
	};
}
