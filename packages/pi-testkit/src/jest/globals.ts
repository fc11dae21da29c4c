/**
 * Jest's sandbox has a copy of `process`, a console of its own, and timers that are faked there alone. An extension that
 * the test imports would get past the isolation through those, and one that Pi loads would miss the test's fake clock.
 */
import { runInNewContext } from "node:vm";
import { protectProperties } from "jest-util";

const OF_THE_LANGUAGE = new Set<string>(runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const OF_NODE = Object.getOwnPropertyNames(globalThis).filter(
	(name) => !OF_THE_LANGUAGE.has(name) && name !== "global",
);

export const SHARED_GLOBALS: ReadonlySet<unknown> = new Set([...OF_NODE, "console", "Date"]);

/** Jest replaces the first for each file, and tests often replace the others. */
const OF_PROCESS = ["exit", "env", "argv"];

function rememberProcess(): () => void {
	const members = OF_PROCESS.map((name) => [name, Object.getOwnPropertyDescriptor(process, name) ?? {}] as const);
	const variables = { ...process.env };
	return () => {
		for (const [name, descriptor] of members) Object.defineProperty(process, name, descriptor);
		for (const name of Object.keys(process.env)) if (!(name in variables)) delete process.env[name];
		Object.assign(process.env, variables);
	};
}

/** Makes the sandbox read and write Node's real globals. Returns the way to undo what a test file did to them. */
export function shareGlobals(sandbox: object): () => void {
	const restoreProcess = rememberProcess();
	const replaced = new Map<string, unknown>();
	for (const name of SHARED_GLOBALS as Set<string>) {
		Reflect.defineProperty(sandbox, name, {
			configurable: true,
			get: () => Reflect.get(globalThis, name),
			set(value) {
				if (!replaced.has(name)) replaced.set(name, Reflect.get(globalThis, name));
				// After a file, Jest empties what was assigned to a global. That may be one of Node's own, put back.
				protectProperties(value);
				Reflect.set(globalThis, name, value);
			},
		});
	}
	return () => {
		for (const [name, value] of replaced) Reflect.set(globalThis, name, value);
		restoreProcess();
	};
}
