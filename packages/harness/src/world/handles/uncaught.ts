import type { AnyFunction } from "@pi-testkit/fs/internal";
import { currentScope, patch, runInScope } from "@pi-testkit/fs/internal";
import type { Callback } from "../../core/faults/fault.ts";
import { throwerOf } from "../listeners/index.ts";
import { registries } from "./registry.ts";

/** Makes what `callback` throws or rejects with a fault of the current instance. In Pi it would end the process. */
export function shielded(callback: AnyFunction, where: Callback = { kind: "listener" }): AnyFunction {
	const registry = registries.current();
	if (!registry) return callback;
	return function (this: unknown, ...args) {
		try {
			const result = Reflect.apply(callback, this, args);
			return result instanceof Promise ? result.catch((error) => registry.uncaught(where, error)) : result;
		} catch (error) {
			registry.uncaught(where, error);
		}
	};
}

const PLACES = new Map<unknown, Callback>([
	["unhandledRejection", { kind: "promise" }],
	["uncaughtException", { kind: "callback" }],
]);

/**
 * Makes an instance's uncaught errors its faults. Node emits these events in the context of the code that failed. This
 * patches `emit`, because a listener could not keep the test runner's own from failing the whole file.
 */
export function catchUncaught(): void {
	patch(process as object, "emit", "uncaught", (real, args) => {
		const where = PLACES.get(args[0]);
		const scope = where && (throwerOf(args[1]) ?? currentScope());
		const registry = scope && runInScope(scope, registries.current);
		if (!registry) return real(...args);
		registry.uncaught(where, args[1]);
		return true;
	});
}
