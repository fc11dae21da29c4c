import fs, { existsSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { patch } from "../core/patch.ts";
import { processWide } from "../core/process-wide.ts";
import { currentScope } from "../core/scope.ts";
import { ALIAS_HOME } from "../core/workspaces.ts";
import { patchGlob } from "./glob.ts";
import { machine } from "./machine.ts";
import { patchFs } from "./node-fs.ts";
import { patchRequire } from "./require.ts";
import { isInMemory } from "./route.ts";
import { patchWatchers } from "./watchers.ts";

function patchChdir(): void {
	patch(process, "chdir", "workspace", (real, [folder]) => {
		const scope = currentScope();
		if (!scope || typeof folder !== "string" || !isInMemory(folder)) return real(folder);
		throw scope.fault({ code: "needs-disk", user: "chdir", path: folder });
	});
}

function patchHome(): void {
	patch(os, "homedir", "workspace", () => currentScope()?.fs.home ?? ALIAS_HOME);
	patch(os, "userInfo", "workspace", (real, args) => {
		const info = real(...args);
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
