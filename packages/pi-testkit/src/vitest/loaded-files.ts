/** In a worker: notes the files of the project that Pi reads, which vitest doesn't see as imports. */
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { fileURLToPath } from "node:url";
import { currentScope, normalPath, patch, processWide, runOutsideScope } from "@pi-testkit/fs/internal";
import { captureOrigin, framesOf, isKitFile, isProjectFile, readSources } from "@pi-testkit/harness/internal";

/** The key in a test file's `meta`. */
export const LOADED_FILES = "piTestkitLoaded";

const read = processWide("loaded-files", () => new Set<string>());

function note(given: unknown): void {
	const path = given instanceof URL ? fileURLToPath(given) : given;
	if (typeof path !== "string") return;
	// Outside an instance, `fromDisk` reads for one.
	if (!currentScope() && !(isProjectFile(path) && isKitFile(framesOf(captureOrigin())[0]?.file ?? ""))) return;
	try {
		// A package is reached through a link in the workspace, which is gone by the end of the test.
		read.add(normalPath(fs.realpathSync(path)));
	} catch {
		// The read fails too.
	}
}

/** Begins the notes of a test file. The result gives the files and folders that it has loaded. */
export function noteLoadedFiles(): () => string[] {
	read.clear();
	for (const owner of [fs, fs.promises] as object[]) {
		for (const name of ["readFile", "readFileSync", "readdir", "readdirSync"].filter((one) => one in owner)) {
			patch(owner, name, "loaded files", (real, args) => {
				note(args[0]);
				return real(...args);
			});
		}
	}
	syncBuiltinESMExports();
	// Node reads what a JavaScript module imports in its own way.
	const withImports = () => [
		...readSources([...read].filter((path) => isProjectFile(path) && fs.existsSync(path))).keys(),
	];
	return () => runOutsideScope(withImports);
}
