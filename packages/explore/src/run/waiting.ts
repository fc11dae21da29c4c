/** What the user does while a step can't get on: act in a screen, wait, press Escape, or give up. */
import type { Inspector, StoppedClock } from "@pi-testkit/harness/internal";
import type { Conditions } from "../core/input.ts";
import { has, type Outcome } from "../core/run.ts";
import type { Recorder } from "./recorder.ts";
import type { User } from "./user.ts";
import type { World } from "./world.ts";

/** The two differ in every field. */
const EPOCH = { usual: Date.UTC(2025, 0, 6, 9), later: Date.UTC(2026, 2, 17, 14, 23, 37, 451) };
/** In the instance's time. A run that goes on for longer than `afterEscape` has ignored it. */
const WAIT_MS = { step: 60_000, beforeEscape: 1000, afterEscape: 5000 };
const MAX_WAIT_MS = WAIT_MS.step * 2;
/** Looks, a few milliseconds of real time apart, at a wait that nothing shows. A tool may wait for good, so gets fewer. */
const LOOKS = { handler: 200, deliberate: 12, beforeJump: 4 };
/** A look itself takes less CPU time than this. */
const BUSY_MICROSECONDS = 2500;
/** From here on, time passes in ever longer strides, so that a spinner or a poller reaches the limit too. */
const STRIDE_FROM_MS = 400;

export interface Waiting {
	readonly clock: StoppedClock;
	/** Begins a step. `abort` does what Escape does. Without it, a step that is stuck is given up at once. */
	begin(abort?: () => Promise<unknown>): void;
	/** The run is over, and the user does nothing more. */
	end(): void;
	/** Whether the step was given up, so that Pi is unfit for another. */
	readonly hasGivenUp: boolean;
}

interface Parts {
	readonly inspector: Inspector;
	readonly recorder: Recorder;
	readonly user: User;
	readonly world: World;
}

export function createWaiting(parts: () => Parts, { later }: Conditions): Waiting {
	let abort: (() => Promise<unknown>) | undefined;
	/** By the instance's clock: when the current wait began, and for how long it may go on. */
	let [since, limit, looks] = [0, 0, 0];
	let hasGivenUp = false;
	let cpu = 0;

	function wait(milliseconds: number): void {
		[since, limit, looks] = [parts().inspector.clock.advanced, milliseconds, 0];
	}

	/** Whether another thread has been at work since the last look, as for a hash or a compression that no fake sees. */
	function isComputing(): boolean {
		const before = cpu;
		cpu = process.cpuUsage().user;
		return cpu - before > BUSY_MICROSECONDS;
	}

	function whyStuck(): NonNullable<Outcome["stuck"]>["why"] {
		const { world, user } = parts();
		return world.model.isRunningAway ? "running" : user.isAsking() ? "asking" : "waiting";
	}

	function loseHope(): void {
		const { inspector, recorder, user } = parts();
		const { outcome } = recorder;
		const isInterrupted = has(outcome, "interruptNext");
		if (outcome.interruption) outcome.interruption.ignoredBy.push(...recorder.running());
		else if (!isInterrupted) outcome.stuck = { why: whyStuck(), callbacks: recorder.running() };
		if (outcome.interruption || !abort) {
			hasGivenUp = true;
			inspector.giveUp();
			return;
		}
		const at = outcome.events.length;
		const wasRunning = outcome.events.includes("agent_start");
		// A listener that takes the key may end the run by itself.
		const isTaken = wasRunning && user.takesEscape() && !inspector.isAborted();
		outcome.interruption = { at, isTaken, ignoredBy: [] };
		wait(WAIT_MS.afterEscape);
		abort().catch(() => {});
	}

	function onBlocked(): boolean {
		const { inspector, recorder, user, world } = parts();
		const { clock, idle } = inspector;
		if (hasGivenUp) return false;
		if (user.act()) return true;
		const [waited, next] = [clock.advanced - since, clock.untilNext()];
		const isHopeless = (world.model.isHolding || user.isAsking()) && !recorder.outcome.interruption;
		if (!isHopeless && waited + next <= limit) {
			if (waited < STRIDE_FROM_MS || next > STRIDE_FROM_MS) return false;
			const { outcome } = recorder;
			const count = recorder.running().length;
			// It stops when a callback has ended, so that a wait isn't taken for longer than it was.
			void idle.advance(
				Math.min(waited, limit - waited),
				() => recorder.outcome !== outcome || recorder.running().length < count,
			);
			return true;
		}
		const running = recorder.running().map(({ callback }) => callback.kind);
		// Compiling and importing take real time that nothing shows, and the harness has its own limit for them.
		if (running.includes("factory") && next === Infinity && recorder.outcome.http.length === 0) return false;
		const patience =
			running.some((kind) => /^(tool|command|shortcut)$/.test(kind)) || limit < WAIT_MS.step
				? LOOKS.deliberate
				: LOOKS.handler;
		// After a few looks, the harness would jump to a timer that lies beyond the limit.
		const isInReach = waited + next <= MAX_WAIT_MS;
		if (!isComputing() || isInReach) looks++;
		if (!isHopeless && looks < (isInReach ? LOOKS.beforeJump : patience)) return false;
		loseHope();
		return true;
	}

	return {
		clock: {
			at: later ? EPOCH.later : EPOCH.usual,
			maxTimers: 8,
			maxWait: MAX_WAIT_MS,
			patience: 10_000,
			onBlocked,
		},
		get hasGivenUp() {
			return hasGivenUp;
		},
		end() {
			hasGivenUp = true;
		},
		begin(given) {
			abort = given;
			hasGivenUp = false;
			const isInterrupted = has(parts().recorder.outcome, "interruptNext");
			wait(isInterrupted ? WAIT_MS.beforeEscape : WAIT_MS.step);
		},
	};
}
