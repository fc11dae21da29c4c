import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import { type Inspector, nextTurn } from "@pi-testkit/harness/internal";

/** One trial's time. It runs as usual, and can also skip ahead, so that no scenario has to wait for a timer. */
export interface Clock {
	/** How many milliseconds have been skipped. */
	readonly skipped: number;
	/** In how many milliseconds the next timer is due. Infinity if there is none. */
	untilNext(): number;
	/** Skips ahead, and fires the timers that come due, in order. */
	skip(milliseconds: number): Promise<void>;
	/** Resolves once this much time has been skipped. */
	sleep(milliseconds: number): Promise<void>;
}

type Timer = Pick<ReturnType<Inspector["timers"]>[number], "milliseconds" | "repeats" | "fire">;

/** A timer that keeps setting another would otherwise make an hour take minutes. */
const MAX_FIRES = 100;
/** In one skip, an interval fires no more often than this. */
const MAX_REPEATS = 2;

const clocks = createScopeSlot<Clock>("clock");

/** For the code of a trial, the time includes what was skipped. */
function patchTime(): void {
	const skipped = (): number => clocks.current()?.skipped ?? 0;
	patch(Date, "now", "clock", (real) => real() + skipped());
	patch(performance, "now", "clock", (real) => real() + skipped());
	patch(globalThis as object, "Date", "clock", (real, args) =>
		args.length > 0 || skipped() === 0 ? real(...args) : real(Date.now()),
	);
}

export function createClock(inspector: Inspector): Clock {
	const dueTimes = new WeakMap<Timer, number>();
	const sleeps = new Set<Timer>();
	let skipped = 0;

	/** A timer's delay counts from when it is first seen. Time is skipped only after a look, so that is early enough. */
	function pending(): { timer: Timer; due: number }[] {
		const timers = [...inspector.timers(), ...sleeps].map((timer) => {
			if (!dueTimes.has(timer)) dueTimes.set(timer, skipped + (timer.milliseconds ?? 0));
			return { timer, due: dueTimes.get(timer) as number };
		});
		return timers.sort((a, b) => a.due - b.due);
	}

	async function skip(milliseconds: number): Promise<void> {
		const end = skipped + milliseconds;
		const fired: Timer[] = [];
		const mayFire = (timer: Timer): boolean => fired.filter((one) => one === timer).length < MAX_REPEATS;
		while (fired.length < MAX_FIRES) {
			const next = pending().find(({ timer }) => mayFire(timer));
			if (!next || next.due > end) break;
			skipped = Math.max(skipped, next.due);
			if (next.timer.repeats) dueTimes.delete(next.timer);
			fired.push(next.timer);
			next.timer.fire?.();
			await nextTurn();
		}
		skipped = end;
	}

	const clock: Clock = {
		get skipped() {
			return skipped;
		},
		untilNext: () => Math.max(0, (pending()[0]?.due ?? Infinity) - skipped),
		skip,
		sleep: (milliseconds) =>
			new Promise((resolve) => {
				const timer: Timer = { milliseconds, fire: () => resolve(void sleeps.delete(timer)) };
				sleeps.add(timer);
			}),
	};
	processWide("clock", patchTime);
	clocks.set(inspector.scope, clock);
	return clock;
}
