/**
 * The private and experimental parts of Node that the workspace relies on. No other file of this package names one.
 * The tests of `require`, watchers and socket files fail on a Node that has changed any.
 */
import type { FSWatcher, WatchEventType } from "node:fs";
import { Server } from "node:net";
import { patch } from "./patch.ts";

/** Uses one of Node's experimental features without its warning, which the test's author could do nothing about. */
export function withoutWarnings<T>(work: () => T): T {
	const undo = patch(process, "emitWarning", "silence", () => {});
	try {
		return work();
	} finally {
		undo();
	}
}

/** The two system calls with which `require` looks for a file. */
export interface RequireHooks {
	/** 0 for a file, 1 for a folder, and a negative number for neither. */
	kindOf(path: string): number;
	readPackage(folder: string): object;
}

export function replaceRequireHooks(replace: (real: RequireHooks) => RequireHooks): void {
	// Not an import, for which vitest's vm pools give a stand-in: the kit must load there, to say why it can't run.
	const Module = process.getBuiltinModule("node:module");
	const real = { kindOf: Reflect.get(Module, "_stat"), readPackage: Reflect.get(Module, "_readPackage") };
	if (!real.kindOf || !real.readPackage) {
		throw new Error(`pi-testkit doesn't know how Node ${process.version} looks for modules.\nUpdate pi-testkit.`);
	}
	const { kindOf, readPackage } = replace(real);
	// Node takes the hooks through setters, which `patch` would replace.
	withoutWarnings(() => Object.assign(Module, { _stat: kindOf, _readPackage: readPackage }));
}

/** Changes the socket file that a server listens on. This is below `listen`, so `address()` gives it as it was written. */
export function mapSocketFiles(map: (path: string) => string): void {
	const NO_PORT = -1;
	patch(Server.prototype as object, "_listen2", "workspace", (real, args) => {
		const [address, port] = args;
		return real(...(typeof address === "string" && port === NO_PORT ? args.with(0, map(address)) : args));
	});
}

/** Cuts a watcher off from the system. `report` gives it an event in the same way, so its option `ignore` applies. */
export function takeOverWatcher(watcher: FSWatcher): {
	isOpen(): boolean;
	report(type: WatchEventType, name: string | Buffer): void;
} {
	const handle = Reflect.get(watcher, "_handle");
	const { onchange } = handle;
	handle.onchange = () => {};
	return { isOpen: () => Boolean(Reflect.get(watcher, "_handle")), report: (type, name) => onchange(0, type, name) };
}
