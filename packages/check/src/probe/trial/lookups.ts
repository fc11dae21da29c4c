/** Notices the files that a package looks at, so that a later trial can put them there or damage them. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, resolve } from "node:path";
import { createScopeSlot, displayPath, expandHome, patch, processWide } from "@pi-testkit/fs/internal";
import { currentExtension, type Inspector } from "@pi-testkit/harness/internal";
import { isWithin } from "../../system/paths.ts";
import type { Lookup } from "../core/oracle.ts";
import { FILES } from "../core/steps.ts";
import type { Locator } from "./locator.ts";

const MAX_NAME_BYTES = 255;

const listeners = createScopeSlot<(path: string) => void>("lookups");
/** The harness looks at files too, as it routes a call. */
let isInside = false;

/** A path that is made from the explorer's arguments may be one that no disk can hold, or lie inside a file. */
function canBeMade(shown: string): boolean {
	const names = shown.split("/");
	const isValid = (name: string): boolean =>
		Buffer.byteLength(name) <= MAX_NAME_BYTES && !/[<>:"|?*\p{Cc}]/u.test(name);
	return names.every(isValid) && !(names.length > 1 && String(names[0]) in FILES);
}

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
		const caller = locator.ownCaller();
		const shown = displayPath(workspace, path);
		if (caller && canBeMade(shown)) tell({ path: shown, exists: fs.existsSync(path), place: caller });
	});
}
