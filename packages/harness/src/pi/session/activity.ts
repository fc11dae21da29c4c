/** Follows the runs, commands and callbacks that are going on in Pi, so that a call knows what to wait for. */

import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { ABANDONED } from "../../core/fault-log.ts";
import type { Callback, RunningCallback } from "../../core/faults/fault.ts";
import type { Idle, Work } from "../../core/idle.ts";
import type { Core } from "../../core/index.ts";
import { runAsExtension } from "../../core/origin/extension.ts";
import { nextTurn, TIMING } from "../../core/timing.ts";
import { patchPi } from "../host/patches.ts";

/** Tells a run that is getting on from one that is *held*: it waits for the test, at a dialog or for a model step. */
interface Holds {
	/** Makes key presses and `settle()` wait for `work`. Unlike with `track`, the call that started it doesn't. */
	note<T>(work: Promise<T>): Promise<T>;
	/** Counts all the work that is going on now as held, until `wait` ends. Work that starts later isn't held. */
	hold<T>(wait: Promise<T>): Promise<T>;
	/** Whether any work is going on that isn't held. */
	isBusy(): boolean;
	/**
	 * Waits for what a key has set off. What goes on after `TIMING.key` is held, so that later keys don't wait for it.
	 * @param isDue Whether something is about to start that hasn't been noted yet.
	 */
	afterKey(isDue: () => boolean): Promise<void>;
	/** Ends those holds, after a key that may unblock the work, such as Escape. */
	waitAgain(): void;
}

/** Keeps a value in a set until a promise settles, and returns that promise. */
export function keepUntil<T, Kept>(end: Promise<T>, set: Set<Kept>, kept: Kept): Promise<T> {
	const forget = (): void => void set.delete(kept);
	set.add(kept);
	end.then(forget, forget);
	return end;
}

/** How `idle.wait` sees the work that `isBusy` tells of. */
export const RUN: Work = { description: "a run", patience: TIMING.realWork, needsTime: true };

/** @param running The work that the test's calls wait for. */
function createHolds(running: ReadonlySet<Promise<unknown>>, idle: Idle): Holds {
	const noted = new Set<Promise<unknown>>();
	const held = new Set<Promise<unknown>[]>();
	let released = Promise.withResolvers<void>();
	const hold: Holds["hold"] = (wait) => keepUntil(wait, held, [...running, ...noted]);

	function isBusy(): boolean {
		const waiting = [...held].flat();
		return [...running, ...noted].some((work) => !waiting.includes(work));
	}

	return {
		note: (work) => keepUntil(work, noted, work),
		hold,
		isBusy,
		async afterKey(isDue) {
			const hasEnded = await idle.wait(() => (isDue() || isBusy() ? [RUN] : []), { limit: TIMING.key });
			if (!hasEnded) void hold(released.promise);
		},
		waitAgain() {
			released.resolve();
			released = Promise.withResolvers();
		},
	};
}

/** Knows what Pi and the extensions are in the middle of. */
export interface Activity extends Holds {
	/** Makes the test's current call wait for `work`. */
	track<T>(work: Promise<T>): Promise<T>;
	/** Tracks the runs and compactions of this session, which extensions start without awaiting them. */
	follow(session: AgentSession): void;
	/** Runs `work`, then waits for the runs that began meanwhile, however long they take, and not for earlier ones. */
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
	/** Aborts the session's run, and abandons the callbacks that don't end soon after, so that `dispose()` can't hang. */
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

	/** Rejects the callbacks that are still waiting. A factory is left, since Pi would then go on to start a session. */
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
