import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { ABANDONED } from "../../core/fault-log.ts";
import { endsWithin, nextTurn, TIMING } from "../../core/timing.ts";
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
	/** `work`, unless the instance is disposed while it still waits. */
	abandonable<T>(work: T): Promise<Awaited<T>>;
	/** Drops all later prompts and messages, since Pi can't quit while an extension keeps starting runs. */
	halt(): void;
	/** Aborts the session's run. What doesn't end soon after is abandoned, so that a failed test's wait can't hang. */
	stop(session: AgentSession): Promise<void>;
}

export function createActivity(): Activity {
	const running = new Set<Promise<unknown>>();
	const prompts = new Set<Promise<unknown>>();
	const commands = new Set<Promise<unknown>>();
	const abandoners = new Set<(error: Error) => void>();
	let halted = false;

	const track = <T>(work: Promise<T>): Promise<T> => keepUntil(work, running, work);
	const send = (start: () => Promise<void>): Promise<void> => (halted ? Promise.resolve() : track(start()));

	return {
		...createHolds(running),
		track,
		follow(session) {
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
			if (commands.size > 0) await endsWithin(TIMING.modelDelay, Promise.allSettled(commands));
		},
		abandonable(work) {
			return new Promise((resolve, reject) => {
				abandoners.add(reject);
				Promise.resolve(work)
					.then(resolve, reject)
					.finally(() => abandoners.delete(reject));
			});
		},
		halt() {
			halted = true;
		},
		async stop(session) {
			if (session.isIdle && running.size === 0) return;
			const ended = Promise.allSettled([session.abort(), ...running]);
			if (await endsWithin(TIMING.windDown, ended)) return;
			for (const abandon of abandoners) abandon(ABANDONED);
			// Not every Pi waits for the run to wind down before it quits.
			await endsWithin(TIMING.windDown, ended);
		},
	};
}
