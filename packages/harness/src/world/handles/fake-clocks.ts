import { processWide } from "@pi-testkit/fs/internal";
import { after, follow, type HandleState } from "./intercept.ts";

/** A timer that a test's fake clock holds. Unlike Node's own, it can't be asked how it stands. */
export interface FakedTimer {
	readonly referenced: boolean;
	isOpen(): boolean;
	fired(): void;
	free(): void;
}

const known = processWide("faked-timers", () => ({
	byHandle: new WeakMap<object, HandleState>(),
	byId: new Map<number, HandleState>(),
}));

/** Notes a call of `clearTimeout` or `clearInterval`, which may be the real one again by now. */
export function noteCleared(timer: unknown): void {
	const state = typeof timer === "object" ? timer && known.byHandle.get(timer) : known.byId.get(Number(timer));
	if (state) state.open = false;
}

/** For a timer that was cleared past the kit, as by `vi.clearAllTimers()`. A clock of another make says nothing. */
function clockHasDropped(timer: object, id: number | undefined, clear: object): boolean {
	if ("priorityQueuePosition" in timer) return timer.priorityQueuePosition === undefined;
	const held: unknown = Reflect.get(clear, "clock")?.timers;
	if (held === undefined || id === undefined) return false;
	return held instanceof Map ? !held.has(id) : !(id in Object(held));
}

/** @param owner Where the clock has put its functions. */
export function followFakedTimer(timer: NodeJS.Timeout, repeats: boolean, owner: object): FakedTimer {
	const currentClear = () => Reflect.get(owner, repeats ? "clearInterval" : "clearTimeout");
	const clear = currentClear();
	const id = timer[Symbol.toPrimitive]?.();
	const state = follow(timer);
	known.byHandle.set(timer, state);
	after(timer, "refresh", () => Object.assign(state, { open: true }));
	// Only code that has asked for the number can clear the timer by it.
	after(timer, Symbol.toPrimitive, () => known.byId.set(id, state));
	return {
		get referenced() {
			return state.referenced;
		},
		isOpen: () => state.open && !clockHasDropped(timer, id, clear),
		fired() {
			state.open &&= repeats;
		},
		free() {
			if (currentClear() === clear) clear(timer);
		},
	};
}
