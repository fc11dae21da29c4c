import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../system/cache.ts";
import type { Scratch } from "../system/cleanup.ts";

function replace(folder: string, source: string): void {
	try {
		rmSync(folder, { recursive: true, force: true });
		cpSync(source, folder, { recursive: true });
	} catch {
		// There is none yet, or the cache can't be written. Pi then compiles the package again.
	}
}

/**
 * Pi's loader keeps the TypeScript that it has compiled in the temp folder, and uses that while a file's path and text
 * stay the same. Each check has a new temp folder, so this carries a package's part over to its next check.
 * @param name That of the folder which the package is installed in. One that is checked where it lies has none.
 */
export async function withCompiled<T>(scratch: Scratch, name: string | undefined, probe: () => Promise<T>): Promise<T> {
	if (!name) return probe();
	const kept = join(cacheFolder("jiti"), name);
	const used = join(scratch.root, "jiti");
	replace(used, kept);
	const outcome = await probe();
	replace(kept, used);
	return outcome;
}
