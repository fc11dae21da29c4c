import fs, { existsSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { processWide } from "../process-wide.ts";
import { currentScope } from "../scope.ts";
import { ambientHome } from "../workspace/registry.ts";
import { type AnyFunction, callbackForm, promiseForm, syncForm } from "./forms.ts";
import { machine } from "./machine.ts";
import { replace } from "./replace.ts";
import { type CallName, SIGNATURES } from "./signatures.ts";

function patchCalls(): void {
	for (const name of Object.keys(SIGNATURES) as CallName[]) {
		const sync = replace(fs, `${name}Sync`, (original) => syncForm(name, original)) as AnyFunction;
		replace(fs, name, (original) => callbackForm(name, original, sync));
		replace(fs.promises, name, (original) => promiseForm(name, original, sync));
	}
	const sync = replace(fs.realpathSync, "native", (original) => syncForm("realpath", original)) as AnyFunction;
	replace(fs.realpath, "native", (original) => callbackForm("realpath", original, sync));
}

function patchHome(): void {
	replace(os, "homedir", () => ambientHome);
	replace(os, "userInfo", (original) => (...args) => {
		const info = original(...args) as os.UserInfo<string | Buffer>;
		const home = currentScope()?.fs.home;
		return home ? { ...info, homedir: typeof info.homedir === "string" ? home : Buffer.from(home) } : info;
	});
}

/** Patches `node:fs`, `node:fs/promises` and `os.homedir`, once for the process. */
export function installFsIsolation(): void {
	processWide("fs-isolation", () => {
		machine();
		patchCalls();
		patchHome();
		syncBuiltinESMExports();
		return true;
	});
}

/** Throws where the patches can't reach Pi. */
export function assertFsIsolation(): void {
	installFsIsolation();
	if (existsSync === fs.existsSync) return;
	throw new Error(
		"pi-testkit can't keep Pi from your real files here, because named imports of node:fs don't follow its patches. " +
			"That is so in vitest's vmThreads and vmForks pools.\n" +
			'Use pool: "forks" (the default) or "threads".',
	);
}
