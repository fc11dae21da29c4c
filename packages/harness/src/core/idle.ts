/** Waiting for an instance to become idle: for `settle()`, `dispose()`, a key press, and between two timers. */
import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Clock } from "./clock.ts";
import { nextTurn, pause, TIMING } from "./timing.ts";

/** Something that is going on in an instance. */
export interface Work {
	/** Such as "the child process `git status`". Waiting time is counted for each description. */
	readonly description: string;
	/** For how many milliseconds `dispose()` waits for it. Without this it doesn't end by itself, and nothing waits. */
	readonly patience?: number;
	/** For how many milliseconds it holds off the limit of `settle()`, if it is known to be slow. */
	readonly settlePatience?: number;
	/** Whether it waits for the clock, as a timer does. Other work, such as a real program, gets on while time stands. */
	readonly needsTime?: boolean;
}

export interface WaitOptions {
	/** In milliseconds, for all the work together. */
	limit: number;
	/** Waits for each piece of work only as long as its own `patience` says. */
	isBrief?: boolean;
}

export interface Idle {
	/** Adds a source to `busy`. */
	watch(source: () => readonly Work[]): void;
	/** What is going on in the world. */
	busy(): Work[];
	/** Waits until `going` lists nothing, and resolves to false if the limit comes first. A stopped clock moves meanwhile. */
	wait(going: () => readonly Work[], options: WaitOptions): Promise<boolean>;
	/** Waits until nothing more can happen without the clock or the test. */
	untilBlocked(): Promise<void>;
	/** Advances the clock, and lets what each timer starts run its course before the next, or until `stops`. */
	advance(milliseconds: number, stops: () => boolean): Promise<void>;
	/** Whether a `wait` or an `advance` is going on. */
	isWaiting(): boolean;
}

/** Most work takes only some turns of the event loop, so the first looks have no pause between them. */
const QUICK_LOOKS = 50;
/** One step of a job may hand over to the next through a turn that no fake knows of. */
const EMPTY_LOOKS = 2;

/** The waiting itself must not count as the instance's work. */
const uncountedTurn = (): Promise<void> => runOutsideScope(nextTurn);

/** How a wait lets the instance get on. */
interface Pace {
	/** Before each look. */
	turn(): Promise<unknown>;
	/** Takes `TIMING.poll`. */
	poll(): Promise<unknown>;
	quickLooks: number;
}

const REAL_TIME: Pace = { turn: uncountedTurn, poll: pause, quickLooks: QUICK_LOOKS };

async function waitOut(going: () => readonly Work[], { limit, isBrief }: WaitOptions, pace: Pace): Promise<boolean> {
	const waited = new Map<string, number>();
	const waitedFor = ({ description }: Work): number => waited.get(description) ?? 0;
	const isWorthWaiting = (work: Work): boolean =>
		work.patience !== undefined && (!isBrief || waitedFor(work) < work.patience);

	for (let [looks, empty, total] = [0, 0, 0]; total < limit; looks++) {
		await pace.turn();
		const left = going().filter(isWorthWaiting);
		empty = left.length === 0 ? empty + 1 : 0;
		if (empty === EMPTY_LOOKS) return true;
		if (empty > 0 || looks < pace.quickLooks) continue;
		if (left.every((work) => waitedFor(work) >= (work.settlePatience ?? 0))) total += TIMING.poll;
		for (const key of new Set(left.map(({ description }) => description)))
			waited.set(key, (waited.get(key) ?? 0) + TIMING.poll);
		await pace.poll();
	}
	return false;
}

/** @param maxTimers See `AdvanceOptions`. */
export function createIdle(clock: Clock, maxTimers?: number): Idle {
	const isStopped = clock.stoppedAt !== undefined;
	const sources: (() => readonly Work[])[] = [];
	const busy = (): Work[] => sources.flatMap((source) => source());
	/** What outlasted a wait, such as a real server. Waiting for it again would slow down every timer. */
	let services: string[] = [];
	let waits = 0;

	function active(): Work[] {
		const all = busy().filter(({ needsTime }) => !needsTime);
		services = services.filter((service) => all.some(({ description }) => description === service));
		return all.filter(({ description }) => !services.includes(description));
	}

	async function untilBlocked(): Promise<void> {
		if (await waitOut(active, { limit: isStopped ? TIMING.stoppedClock : TIMING.settle }, REAL_TIME)) return;
		const left = active().filter(({ patience }) => patience !== undefined);
		services.push(...left.map(({ description }) => description));
	}

	function pass(milliseconds: number, stops = (): boolean => false): Promise<void> {
		return clock.advance(milliseconds, { maxTimers, between: () => untilBlocked().then(() => !stops()) });
	}

	function counted<T>(waiting: Promise<T>): Promise<T> {
		waits++;
		return waiting.finally(() => waits--);
	}

	const pace: Pace = isStopped ? { turn: untilBlocked, poll: () => pass(TIMING.poll), quickLooks: 0 } : REAL_TIME;
	return {
		watch: (source) => void sources.push(source),
		busy,
		wait: (going, options) => counted(waitOut(going, options, pace)),
		untilBlocked,
		advance: (milliseconds, stops) => counted(pass(milliseconds, stops)),
		isWaiting: () => waits > 0,
	};
}
