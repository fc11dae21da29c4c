/** Notices the files that a package looks at, so that a later trial can put them there or damage them. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, resolve } from "node:path";
import { createScopeSlot, displayPath, expandHome, patch, processWide } from "@pi-testkit/fs/internal";
import { currentExtension, framesOf, type Inspector } from "@pi-testkit/harness/internal";
import { isWithin } from "../../system/paths.ts";
import type { Lookup } from "../core/oracle.ts";
import type { Locator } from "./locator.ts";

const listeners = createScopeSlot<(path: string) => void>("lookups");
/** The harness looks at files too, as it routes a call. */
let isInside = false;

function patchReads(): void {
	for (const name of ["access", "exists", "readdir", "readFile", "stat"]) {
		for (const [owner, key] of [
			[fs, name],
			[fs, `${name}Sync`],
			[fs.promises, name],
		] as [object, string][]) {
			if (!Reflect.get(owner, key)) continue;
			patch(owner, key, "lookups", (real, args) => {
				if (isInside) return real(...args);
				isInside = true;
				try {
					if (typeof args[0] === "string") listeners.current()?.(args[0]);
					return real(...args);
				} finally {
					isInside = false;
				}
			});
		}
	}
	syncBuiltinESMExports();
}

export function followLookups(
	{ scope, fs: workspace }: Inspector,
	locator: Locator,
	tell: (lookup: Lookup) => void,
): void {
	processWide("lookups", patchReads);
	listeners.set(scope, (given) => {
		if (!locator.isOwn(currentExtension())) return;
		const path = expandHome(workspace, resolve(given));
		if (!isWithin(workspace.home, path) || path === workspace.home) return;
		// Pi reads this hundreds of times to list its models, and taking a stack is slow.
		if (path === join(workspace.agentDir, "auth.json")) return;
		// Only a call that the package makes itself, and none that Pi makes on its behalf.
		const caller = framesOf(new Error()).find(({ file }) => !file.startsWith("node:") && !locator.isKit(file));
		if (caller && locator.isOwnCode(caller.file))
			tell({ path: displayPath(workspace, path), exists: fs.existsSync(path), place: caller });
	});
}
