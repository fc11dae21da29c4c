/**
 * The top level of a module that the test imports runs before there is an instance, so a hook that it adds has none.
 * Such a hook is known as an extension's by being in its factory's file, or by being added from that file's folder.
 */
import { dirname, resolve } from "node:path";
import { getCallSites } from "node:util";
import type { AnyFunction, Scope } from "@pi-testkit/fs/internal";
import { currentScope, isWithin, processWide, runInScope, withForwardSlashes } from "@pi-testkit/fs/internal";
import { placeOfFunction, scriptOf } from "../../core/origin/function.ts";
import { callersOf, captureOrigin } from "../../core/origin/stack.ts";
import { bindingOf } from "../listeners/index.ts";
import { countsListeners } from "./signal-exit.ts";

const ENDINGS = /^(exit|beforeExit|SIG\w+)$/;

const known = processWide("imported-hooks", () => ({
	/** The scripts that have called `createFakePi`. Their hooks are the test's own. */
	tests: new Set<string | undefined>(),
	/** The file that added each hook, unless that is a dependency's or ran before the kit was imported. */
	adders: new WeakMap<object, string>(),
	/** The latest instance of each hook's extension. */
	scopes: new WeakMap<object, Scope>(),
}));

/** Listens for `newListener` on the process. */
export function noteHook(event: string | symbol, hook: object): void {
	if (currentScope() || !ENDINGS.test(String(event)) || known.adders.has(hook)) return;
	const [file] = callersOf(captureOrigin(noteHook)).map(({ file }) => withForwardSlashes(file));
	if (file && !file.includes("/node_modules/")) known.adders.set(hook, resolve(file));
}

/** To be called on the stack of the test's call of `createFakePi`. */
export function noteTestScripts(): void {
	for (const { scriptId } of getCallSites(20, { sourceMap: false })) known.tests.add(scriptId);
}

function belongsTo(hook: object, factory: object): boolean {
	if (scriptOf(hook) === scriptOf(factory)) return true;
	const adder = known.adders.get(hook);
	const file = adder && !known.tests.has(scriptOf(hook)) && placeOfFunction(factory)?.file;
	return Boolean(file && isWithin(dirname(resolve(file)), adder));
}

/**
 * Makes the hooks beside these factories run in this instance. They stay on the test's process, since the module that
 * added them serves later instances too.
 */
export function confineImportedHooks(scope: Scope, factories: readonly object[]): void {
	const imported = factories.filter((factory) => scriptOf(factory) && !known.tests.has(scriptOf(factory)));
	if (imported.length === 0) return;
	const emitter: NodeJS.EventEmitter = process;
	for (const event of emitter.eventNames().filter((name) => ENDINGS.test(String(name)))) {
		for (const raw of emitter.rawListeners(event) as AnyFunction[]) {
			const hook: AnyFunction = Reflect.get(raw, "listener") ?? raw;
			if (bindingOf(raw) || !imported.some((factory) => belongsTo(hook, factory)) || countsListeners(hook)) continue;
			known.scopes.set(hook, scope);
			if (!("isConfined" in raw)) emitter.off(event, raw).on(event, confine(hook));
		}
	}
}

function confine(hook: AnyFunction): AnyFunction {
	function confined(...args: unknown[]): void {
		try {
			runInScope(known.scopes.get(hook) as Scope, () => hook.apply(process, args));
		} catch {
			// The workspace is gone when the test's process ends, and the tests have had their verdict.
		}
	}
	return Object.assign(confined, { listener: hook, isConfined: true });
}
