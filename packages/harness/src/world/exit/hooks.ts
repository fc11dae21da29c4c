import type { AnyFunction, Scope } from "@pi-testkit/fs/internal";
import { currentScope, patch } from "@pi-testkit/fs/internal";
import { bindingOf } from "../listeners/index.ts";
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

/** The listeners on the process's output, such as those for `resize`, which would outlive the instance too. */
export function outputHooks(scope: Scope): Hook[] {
	return [process.stdout, process.stderr].flatMap((stream) => hooksIn(stream as HookList, scope));
}

/** An instance has the process to itself, as far as it can tell, and the test can't take a hook out of its instance. */
export function separateHooks(): void {
	const owner: object = process;
	patch(owner, "removeAllListeners", "exit", (real, args) => {
		const scope = currentScope();
		if (!scope) return real(...args);
		for (const hook of processHooks(scope)) if (args.length === 0 || hook.event === args[0]) hook.remove();
		return process;
	});
	// A test calls a hook that it finds in this list, where the hook's own function would run with the real files.
	patch(owner, "listeners", "exit", (real, [event]) => {
		const added = (process as HookList).rawListeners(event as string);
		return (real(event) as AnyFunction[]).map((listener, index) => {
			const binding = bindingOf(Object(added[index]));
			return binding && binding.scope !== currentScope() ? added[index] : listener;
		});
	});
}

/** In the order in which signal-exit runs them, which is after those of the process. */
export function signalExitHooks(scope: Scope): Hook[] {
	const hooks = signalExitLists().flatMap((list) => hooksIn(list, scope));
	return hooks.toSorted((a, b) => Number(a.event !== "exit") - Number(b.event !== "exit"));
}
