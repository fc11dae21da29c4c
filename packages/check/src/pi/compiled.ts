import { hash } from "node:crypto";
import { cpSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "../system/cache.ts";
import type { Scratch } from "../system/cleanup.ts";

function ifPossible(work: () => void): void {
	try {
		work();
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
	const used = join(scratch.root, "jiti");
	// What was compiled under another temp folder is of no use here, and would pile up.
	const kept = join(cacheFolder("jiti"), name, hash("sha1", used));
	ifPossible(() => {
		rmSync(used, { recursive: true, force: true });
		cpSync(kept, used, { recursive: true });
	});
	const outcome = await probe();
	ifPossible(() => {
		rmSync(dirname(kept), { recursive: true, force: true });
		cpSync(used, kept, { recursive: true });
	});
	return outcome;
}
