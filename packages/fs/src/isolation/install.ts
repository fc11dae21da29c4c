import fs, { existsSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { patch } from "../core/patch.ts";
import { processWide } from "../core/process-wide.ts";
import { currentScope } from "../core/scope.ts";
import { ALIAS_HOME } from "../core/workspaces.ts";
import { patchAddons } from "./addons.ts";
import { dropEarlyCopies } from "./early-copies.ts";
import { patchGlob } from "./glob.ts";
import { machine } from "./machine.ts";
import { patchFs } from "./node-fs.ts";
import { patchReads } from "./reads.ts";
import { patchRequire } from "./require.ts";
import { patchSockets } from "./sockets.ts";
import { patchSqlite } from "./sqlite.ts";
import { refuseUnknownFunctions } from "./unknown.ts";
import { patchWatchers } from "./watchers.ts";
import { patchWorkers } from "./workers.ts";
import { patchWorkingFolder } from "./working-folder.ts";
import { patchWrites } from "./writes.ts";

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
	dropEarlyCopies();
	patchFs();
	patchWatchers();
	patchGlob();
	patchRequire();
	patchWrites();
	patchReads();
	patchSockets();
	patchSqlite();
	patchAddons();
	patchWorkers();
	refuseUnknownFunctions();
	patchWorkingFolder();
	patchHome();
	syncBuiltinESMExports();
	return existsSync === fs.existsSync;
}

/** Patches the ways in which Node reaches files and finds the home and working folders, once for the process. */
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
