/** The path of every call: into the instance's scope, through its action, and back out with any fault. */
import { runInScope } from "@pi-testkit/fs/internal";
import { type FaultLog, faultOf } from "../../core/fault-log.ts";
import type { Core } from "../../core/index.ts";
import { captureOrigin, withStackOf } from "../../core/origin/stack.ts";
import { endsWithin, TIMING } from "../../core/timing.ts";
import { snapshot } from "../../core/values/snapshot.ts";
import { keepUntil } from "../../pi/session/activity.ts";
import type { Wiring } from "../../pi/wiring.ts";
import { installIsolation } from "../../world/index.ts";
import type { Action, ActionEntry } from "../members/action.ts";
import type { ActionDefinition } from "./definition.ts";
import { ACTIONS, printAction } from "./index.ts";
import type { Watchdog, Watched } from "./watchdog.ts";

/** The promise of a call that the test made. It knows whether anything waits for it. */
class Call<T> extends Promise<T> {
	#isAwaited = false;

	get isAwaited(): boolean {
		return this.#isAwaited;
	}

	/** What `then` returns is a plain promise. */
	static override get [Symbol.species](): PromiseConstructor {
		return Promise;
	}

	// biome-ignore lint/suspicious/noThenProperty: `await`, `catch` and `Promise.all` all come through here.
	override then<Value = T, Caught = never>(
		onValue?: ((value: T) => Value | PromiseLike<Value>) | null,
		onError?: ((reason: unknown) => Caught | PromiseLike<Caught>) | null,
	): Promise<Value | Caught> {
		this.#isAwaited = true;
		return super.then(onValue, onError);
	}
}

/** Runs a call of the test inside the instance's scope, and rejects it with any fault that was reported meanwhile. */
export type Guard = <T>(work: () => Promise<T>) => Promise<T>;

const MAX_FOLLOWERS = 5;

/** The first fault, with the later ones in its message, since they are often its effects. */
function merge(first: Error, followers: FaultLog["pending"]): Error {
	const lines = [...new Set(followers.map(({ code, message }) => `  ${code}: ${message.split("\n")[0]}`))];
	if (lines.length > 0)
		first.message += `\n\nAfter it (all are in pi.errors):\n${lines.slice(0, MAX_FOLLOWERS).join("\n")}`;
	return first;
}

/** @param onRejection Empties the script, so that its leftovers don't bury the fault at dispose. */
export function createGuard({ scope, faults, secrets }: Core, onRejection: () => void): Guard {
	let open = 0;
	return async function guard(work) {
		const caller = captureOrigin(guard);
		// Since its last call, the test may have faked the timers or replaced `process.env`.
		installIsolation();
		open++;
		const [outcome] = await Promise.allSettled([runInScope(scope, async () => work())]);
		open--;
		const [first, ...followers] = faults.pending.splice(0);
		if (outcome.status === "fulfilled" && !first) return outcome.value;
		// If Pi only refused this call, as it does a second prompt during a run, that run still needs its script.
		if (first || open === 0) onRejection();
		// What happened since may have shown that a part of the message is a secret.
		if (first) first.message = secrets.mask(first.message);
		throw first
			? withStackOf(caller, merge(first, followers), faultOf(first)?.place)
			: (outcome as PromiseRejectedResult).reason;
	};
}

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
	/** Called before each action, for checks that can't be made at start-up, such as that of the names in `flags`. */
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
