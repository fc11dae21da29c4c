/** Jest's fake clock takes over the real globals, which the sandbox shares. This keeps it from what must go on. */
import { setTimeout as setRealTimeout } from "node:timers";
import { getCallSites } from "node:util";
import { patch } from "@pi-testkit/fs/internal";

/** Node's streams wait on these, so Pi would stand still. vitest leaves them alone too. */
const NEVER_FAKED = ["nextTick", "queueMicrotask"];

const REPORTERS = /[\\/]@jest[\\/]reporters[\\/]/;
/** Enough to get past the kit's own patches. */
const DEPTH = 8;

const isForReporter = (): boolean =>
	getCallSites(DEPTH, { sourceMap: false }).some(({ scriptName }) => REPORTERS.test(scriptName));

/** @param configured The `fakeTimers` of Jest's config. */
export function adaptFakeTimers(fakeTimers: object, configured: object): void {
	patch(fakeTimers, "useFakeTimers", "jest", (useFakeTimers, [given]) => {
		const options = { ...configured, ...Object(given) };
		useFakeTimers({ ...options, doNotFake: [...(options.doNotFake ?? []), ...NEVER_FAKED] });
		if (options.doNotFake?.includes("setTimeout")) return;
		// With one worker, Jest's reporters run in this process, and `jest.getTimerCount()` would count their timers.
		patch(globalThis as object, "setTimeout", "jest", (setFakeTimeout, args) =>
			Reflect.apply(isForReporter() ? setRealTimeout : setFakeTimeout, undefined, args),
		);
	});
}
