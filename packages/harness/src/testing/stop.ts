import { endsWithin, nextTurn, TIMING } from "../core/timing.ts";
import type { Wiring } from "../pi/wiring.ts";
import type { Runner } from "./actions/runner.ts";
import { settle } from "./actions/time.ts";
import type { Watchdog } from "./actions/watchdog.ts";

/** What `dispose()` does: lets background work end, quits Pi, and closes the world. */
export async function stop(wiring: Wiring, runner: Runner, watchdog: Watchdog): Promise<void> {
	const { core, world, driver, activity, mode } = wiring;
	const wasStuck = watchdog.isStuck();
	const calls = watchdog.calls();
	for (const call of calls) {
		if (core.strict && !call.isAwaited()) core.faults.report({ code: "call-unawaited", call: call.describe() });
	}
	const found = core.faults.pending.splice(0);

	async function quit(): Promise<void> {
		const closing = runner.close();
		// A person quits some time after the last run. In print and JSON mode Pi quits at once, during any background job.
		const hasUser = mode === "tui" || mode === "rpc";
		if (hasUser && calls.length === 0 && !wasStuck) await settle(wiring, { isBrief: true });
		world.leave();
		await closing;
		await driver.quit();
		await (wasStuck ? nextTurn() : settle(wiring, { isBrief: true }));
		if (driver.hasQuit) wiring.strict?.checkEntries(driver.session);
	}

	if (wasStuck) activity.halt();
	const quitting = quit();
	try {
		if (!wasStuck) await watchdog.limit(quitting, { describe: () => "pi.dispose()", isAwaited: () => true });
	} finally {
		if (watchdog.isStuck() || wasStuck) {
			if (!wasStuck) activity.halt();
			await endsWithin(TIMING.windDown, Promise.allSettled([quitting]));
		}
		await world.close();
		// The test already has the stuck call's fault. Leaks and unused steps are only its effects.
		if (wasStuck) core.faults.pending.length = 0;
		core.faults.pending.unshift(...found);
	}
}
