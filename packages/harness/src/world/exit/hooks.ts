import type { AnyFunction, Scope } from "@pi-testkit/fs/internal";
import { bindingOf } from "../listeners/owners.ts";
import { countsListeners, type HookList, signalExitLists } from "./signal-exit.ts";

/** A listener that an instance has added for an event of the process. */
export interface Hook {
	readonly event: string | symbol;
	run(...args: unknown[]): void;
	remove(): void;
}

function hooksIn(list: HookList, scope: Scope): Hook[] {
	return list.eventNames().flatMap((event) =>
		(list.rawListeners(event) as AnyFunction[]).flatMap((bound) => {
			const binding = bindingOf(bound);
			if (binding?.scope !== scope || countsListeners(binding.listener)) return [];
			return { event, run: bound.bind(process), remove: () => list.removeListener(event, bound) };
		}),
	);
}

export function processHooks(scope: Scope): Hook[] {
	return hooksIn(process as HookList, scope);
}

/** In the order in which signal-exit runs them, which is after those of the process. */
export function signalExitHooks(scope: Scope): Hook[] {
	const hooks = signalExitLists().flatMap((list) => hooksIn(list, scope));
	return hooks.toSorted((a, b) => Number(a.event !== "exit") - Number(b.event !== "exit"));
}
