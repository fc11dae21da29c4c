/**
 * The top level of a module that the test imports runs before there is an instance, so a hook that it adds has none.
 * Such a hook is known as an extension's by being in the same file as its factory.
 */
import { Session } from "node:inspector";
import { getCallSites } from "node:util";
import type { AnyFunction, Scope } from "@pi-testkit/fs/internal";
import { processWide, runInScope } from "@pi-testkit/fs/internal";
import { bindingOf } from "../listeners/owners.ts";
import { countsListeners } from "./signal-exit.ts";

const ENDINGS = /^(exit|beforeExit|SIG\w+)$/;
const HANDOVER = "pi-testkit.function";

const known = processWide("imported-hooks", () => ({
	scripts: new WeakMap<object, string | undefined>(),
	/** The scripts that have called `createFakePi`. Their hooks are the test's own. */
	tests: new Set<string | undefined>(),
	/** The latest instance of each script's factory. */
	scopes: new Map<string | undefined, Scope>(),
}));

/** V8's id for the script that a function is written in. Only the inspector tells it, and it answers at once. */
function scriptOf(target: object): string | undefined {
	if (known.scripts.has(target)) return known.scripts.get(target);
	const session = new Session();
	session.connect();
	Reflect.set(globalThis, Symbol.for(HANDOVER), target);
	session.post("Runtime.evaluate", { expression: `globalThis[Symbol.for("${HANDOVER}")]` }, (_, { result }) => {
		session.post("Runtime.getProperties", { objectId: String(result.objectId), ownProperties: true }, (_, found) => {
			const place = found?.internalProperties?.find(({ name }) => name === "[[FunctionLocation]]");
			known.scripts.set(target, place?.value?.value.scriptId);
		});
	});
	Reflect.deleteProperty(globalThis, Symbol.for(HANDOVER));
	session.disconnect();
	return known.scripts.get(target);
}

/** To be called on the stack of the test's call of `createFakePi`. */
export function noteTestScripts(): void {
	for (const { scriptId } of getCallSites(20, { sourceMap: false })) known.tests.add(scriptId);
}

/**
 * Makes the hooks beside these factories run in this instance. They stay on the test's process, since the module that
 * added them serves later instances too.
 */
export function confineImportedHooks(scope: Scope, factories: readonly object[]): void {
	const scripts = factories.map(scriptOf).filter((script) => script && !known.tests.has(script));
	if (scripts.length === 0) return;
	const emitter: NodeJS.EventEmitter = process;
	for (const event of emitter.eventNames().filter((name) => ENDINGS.test(String(name)))) {
		for (const raw of emitter.rawListeners(event) as AnyFunction[]) {
			const hook: AnyFunction = Reflect.get(raw, "listener") ?? raw;
			const script = bindingOf(raw) || countsListeners(hook) ? undefined : scriptOf(hook);
			if (!scripts.includes(script)) continue;
			known.scopes.set(script, scope);
			if (!("isConfined" in raw)) emitter.off(event, raw).on(event, confine(hook, script));
		}
	}
}

function confine(hook: AnyFunction, script: string | undefined): AnyFunction {
	function confined(...args: unknown[]): void {
		try {
			runInScope(known.scopes.get(script) as Scope, () => hook.apply(process, args));
		} catch {
			// The workspace is gone when the test's process ends, and the tests have had their verdict.
		}
	}
	return Object.assign(confined, { listener: hook, isConfined: true });
}
