import fs, { existsSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { basename, resolve } from "node:path";
import { isWithin, MEMORY_ROOT } from "../platform.ts";
import { processWide } from "../process-wide.ts";
import { currentScope } from "../scope.ts";
import { ambientHome } from "../workspace/registry.ts";
import { type AnyFunction, callbackForm, promiseForm, syncForm } from "./forms.ts";
import { patchGlob } from "./glob.ts";
import { machine } from "./machine.ts";
import { planCall } from "./plan.ts";
import { replace } from "./replace.ts";
import { patchRequire } from "./require.ts";
import { isInMemory } from "./route.ts";
import { type CallName, SIGNATURES } from "./signatures.ts";
import { patchWatchers } from "./watchers.ts";
import { needsDisk } from "./write-guard.ts";

/** Patches `node:fs` or a copy of it, and returns the synchronous forms. */
function patchCalls(owner: typeof fs): Map<CallName, AnyFunction> {
	const syncForms = new Map<CallName, AnyFunction>();
	for (const name of Object.keys(SIGNATURES) as CallName[]) {
		const sync = replace(owner, `${name}Sync`, (original) => syncForm(name, original)) as AnyFunction;
		replace(owner, name, (original) => callbackForm(name, original, sync));
		syncForms.set(name, sync);
	}
	const sync = replace(owner.realpathSync, "native", (original) => syncForm("realpath", original)) as AnyFunction;
	replace(owner.realpath, "native", (original) => callbackForm("realpath", original, sync));
	// The promise form is the native one. The other two drop `..` with the name before it, even if that is a link.
	syncForms.set("realpath", sync);
	for (const name of ["realpath", "realpathSync"]) {
		replace(owner, name, (patched) => (path, ...rest) => {
			return patched(typeof path === "string" && isWithin(MEMORY_ROOT, path) ? resolve(path) : path, ...rest);
		});
	}
	return syncForms;
}

/** Pi locks files through graceful-fs, which copies `node:fs` when it loads. That may have been before the kit. */
function loadedCopies(): (typeof fs)[] {
	const { cache } = createRequire(import.meta.url);
	const files = Object.keys(cache).filter((file) => basename(file) === "graceful-fs.js");
	return files.map((file) => cache[file]?.exports).filter((copy) => copy?.realpathSync);
}

function patchFs(): void {
	for (const copy of loadedCopies()) patchCalls(copy);
	for (const [name, sync] of patchCalls(fs)) {
		replace(fs.promises, name, (original) => promiseForm(name, original, sync));
	}
	replace(fs, "openAsBlob", (original) => (path, options) => {
		const { inMemory, args } = planCall("stat", [path]);
		if (!inMemory) return original(args[0], options);
		return fs.promises.readFile(path as string).then((bytes) => new Blob([bytes], options as { type?: string }));
	});
	replace(fs.promises, "mkdtempDisposable", () => async (prefix, options) => {
		const path = await fs.promises.mkdtemp(prefix as string, options as undefined);
		const absolute = resolve(String(path));
		const remove = () => fs.promises.rm(absolute, { recursive: true, force: true });
		return { path, remove, [Symbol.asyncDispose]: remove };
	});
	replace(fs, "mkdtempDisposableSync", () => (prefix, options) => {
		const path = fs.mkdtempSync(prefix as string, options as undefined);
		const absolute = resolve(String(path));
		const remove = () => fs.rmSync(absolute, { recursive: true, force: true });
		return { path, remove, [Symbol.dispose]: remove };
	});
}

function patchChdir(): void {
	replace(process, "chdir", (original) => (folder) => {
		const scope = currentScope();
		if (!scope || typeof folder !== "string" || !isInMemory(folder)) return original(folder);
		throw needsDisk(scope, `process.chdir() can't enter ${folder}, which is in memory.`);
	});
}

function patchHome(): void {
	replace(os, "homedir", () => ambientHome);
	replace(os, "userInfo", (original) => (...args) => {
		const info = original(...args) as os.UserInfo<string | Buffer>;
		const home = currentScope()?.fs.home;
		return home ? { ...info, homedir: typeof info.homedir === "string" ? home : Buffer.from(home) } : info;
	});
}

/** Returns whether named imports have followed. */
function install(): boolean {
	machine();
	patchFs();
	patchWatchers();
	patchGlob();
	patchRequire();
	patchChdir();
	patchHome();
	syncBuiltinESMExports();
	return existsSync === fs.existsSync;
}

/** Patches `node:fs`, `node:fs/promises` and `os.homedir`, once for the process. */
export function installFsIsolation(): void {
	processWide("fs-isolation", install);
}

/** Installs the patches, and throws where they can't reach Pi. */
export function assertFsIsolation(): void {
	if (processWide("fs-isolation", install)) return;
	throw new Error(
		"pi-testkit can't keep Pi from your real files here, because named imports of node:fs don't follow its patches. " +
			"That is so in vitest's vmThreads and vmForks pools.\n" +
			'Use pool: "forks" (the default) or "threads".',
	);
}
