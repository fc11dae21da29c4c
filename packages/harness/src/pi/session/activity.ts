import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { ABANDONED } from "../../core/fault-log.ts";
import type { Callback, RunningCallback } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { runAsExtension } from "../../core/origin/extension.ts";
import { nextTurn, TIMING } from "../../core/timing.ts";
import { patchPi } from "../host/patches.ts";
import { createHolds, type Holds, keepUntil } from "./holds.ts";

/** Knows what Pi and the extensions are in the middle of. */
export interface Activity extends Holds {
	/** Counts `work` as something that the call which started it waits for. */
	track<T>(work: Promise<T>): Promise<T>;
	/** Tracks the runs and compactions of this session, which extensions start without awaiting them. */
	follow(session: AgentSession): void;
	/** Runs `work`, then waits for all that was started since. A run that was already held open isn't waited for. */
	settle<T>(work: () => Promise<T>): Promise<T>;
	/** Marks a prompt of the test's as on its way. Pi counts as idle until a prompt has passed its checks. */
	sending(run: Promise<void>): Promise<void>;
	isSending(): boolean;
	/** Marks a command's handler as running. */
	command<T>(work: Promise<T>): Promise<T>;
	commandsEnded(): Promise<unknown>;
	/** Delays the model while a command runs, so that one which polls `isIdle()` sees the run that it started. */
	pace(): Promise<void>;
	/** Runs an extension's callback. It rejects if the instance is disposed while the callback still waits. */
	call<T>(extension: string, callback: Callback, work: () => T): Promise<Awaited<T>>;
	/** The callbacks that haven't ended. */
	callbacks(): RunningCallback[];
	/** Abandons what is running, and drops all later prompts: Pi can't quit while an extension keeps starting runs. */
	halt(): void;
	/** Aborts the session's run. What doesn't end soon after is abandoned, so that a failed test's wait can't hang. */
	stop(session: AgentSession): Promise<void>;
}

export function createActivity({ clock, idle }: Core): Activity {
	const running = new Set<Promise<unknown>>();
	const prompts = new Set<Promise<unknown>>();
	const commands = new Set<Promise<unknown>>();
	const callbacks = new Map<RunningCallback, (error: Error) => void>();
	let newest: AgentSession | undefined;
	let halted = false;

	const track = <T>(work: Promise<T>): Promise<T> => keepUntil(work, running, work);
	const send = (start: () => Promise<void>): Promise<void> => (halted ? Promise.resolve() : track(start()));

	/** Not a factory, since Pi would go on to start a session. */
	function abandon(): void {
		for (const [{ callback }, reject] of callbacks) if (callback.kind !== "factory") reject(ABANDONED);
	}

	return {
		...createHolds(running, idle),
		track,
		follow(session) {
			newest = session;
			patchPi(session, "prompt", "activity", (real, args) => send(() => real(...args)));
			patchPi(session, "sendCustomMessage", "activity", (real, args) => send(() => real(...args)));
			patchPi(session, "compact", "activity", (real, args) => track(real(...args)));
		},
		async settle(work) {
			const earlier = new Set(running);
			const result = await work();
			for (;;) {
				await nextTurn();
				const started = [...running].filter((one) => !earlier.has(one));
				if (started.length === 0) return result;
				await Promise.allSettled(started);
			}
		},
		sending: (run) => keepUntil(run, prompts, run),
		isSending: () => prompts.size > 0,
		command: (work) => keepUntil(work, commands, work),
		commandsEnded: () => Promise.allSettled(commands),
		async pace() {
			if (commands.size > 0) await clock.endsWithin(TIMING.modelDelay, Promise.allSettled(commands));
		},
		call(extension, callback, work) {
			const running = { extension, callback };
			return new Promise<Awaited<ReturnType<typeof work>>>((resolve, reject) => {
				callbacks.set(running, reject);
				Promise.resolve(runAsExtension(extension, work)).then(resolve, reject);
			}).finally(() => callbacks.delete(running));
		},
		callbacks: () => [...callbacks.keys()],
		halt() {
			halted = true;
			void newest?.abort();
			abandon();
		},
		async stop(session) {
			if (session.isIdle && running.size === 0) return;
			const ended = Promise.allSettled([session.abort(), ...running]);
			if (await clock.endsWithin(TIMING.windDown, ended)) return;
			abandon();
			// Not every Pi waits for the run to wind down before it quits.
			await clock.endsWithin(TIMING.windDown, ended);
		},
	};
}
