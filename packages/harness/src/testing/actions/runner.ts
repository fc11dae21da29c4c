import { endsWithin, TIMING } from "../../core/timing.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import { keepUntil } from "../../pi/session/holds.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Action, ActionEntry } from "../members/action.ts";
import { Call } from "./call.ts";
import type { ActionDefinition } from "./definition.ts";
import type { Guard } from "./guard.ts";
import { ACTIONS, printAction } from "./index.ts";
import type { Watchdog, Watched } from "./watchdog.ts";

/** The one way by which a test, the checker or a conformance scenario does something to Pi. */
export interface Runner {
	/** Does an action inside the instance, waits until Pi has settled, and rejects with any fault. */
	perform(action: Action): Promise<unknown>;
	/** Refuses all later actions. Resolves when Pi can be quit. */
	close(): Promise<void>;
}

interface RunnerOptions {
	guard: Guard;
	watchdog: Watchdog;
	/** Looks for the faults of a test that goes on. */
	before(action: Action): void;
}

export function createRunner(wiring: Wiring, { guard, watchdog, before }: RunnerOptions): Runner {
	const { driver, activity, core } = wiring;
	const replacing = new Set<Promise<unknown>>();
	let closed = false;

	async function run(action: Action, watched: Watched): Promise<unknown> {
		const definition = ACTIONS[action.type] as ActionDefinition<Action>;
		if (closed) throw new Error("This fake Pi has been disposed. Create another with createFakePi().");
		if (driver.hasQuit && !definition.afterQuit)
			throw new Error("Pi has quit. Start it again with pi.session.restart().");
		core.journal.add<ActionEntry>({ kind: "action", action: snapshot(action) });
		before(action);
		if (wiring.world.subagents.loading) await wiring.world.subagents.loading;
		const endings: (() => void)[] = [];
		const work = async (): Promise<unknown> =>
			definition.run(action, { ...wiring, afterwards: (end) => endings.push(end) });
		const working = definition.waitsItself ? work() : activity.settle(work);
		if (definition.replaces) keepUntil(working, replacing, working);
		try {
			return await watchdog.limit(working, watched);
		} finally {
			if (!closed) for (const end of endings) end();
			if (!closed && !driver.hasQuit) driver.draw();
			wiring.strict?.checkEntries(driver.session);
			if (!closed && driver.hasQuit && !definition.afterQuit) wiring.world.exit.exit();
		}
	}

	return {
		perform(action) {
			const call: Call<unknown> = new Call((resolve, reject) => {
				const watched = { describe: () => printAction(action), isAwaited: () => call.isAwaited };
				guard(() => run(action, watched)).then(resolve, reject);
			});
			return call;
		},
		async close() {
			closed = true;
			if (replacing.size > 0) await endsWithin(TIMING.stuckCall, Promise.allSettled(replacing));
		},
	};
}
