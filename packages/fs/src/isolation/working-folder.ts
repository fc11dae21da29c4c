/** Each instance has a working folder of its own. The process itself stays in the folder that the tests run in. */
import fs from "node:fs";
import { patch } from "../core/patch.ts";
import { isWindows } from "../core/platform.ts";
import { currentScope } from "../core/scope.ts";
import { workingFolders } from "../core/workspaces.ts";
import { asSystemError, fail } from "../memory/errors.ts";

const ownLayers = new WeakSet<object>();

function patchCwd(): void {
	patch(process, "cwd", "workspace", (real) => {
		if (ownLayers.has(process.cwd)) return workingFolders.current() ?? real();
		// Each copy of graceful-fs wraps `process.cwd` as it loads, calls it once, and repeats that answer to everyone.
		// So that call gets the real folder, and the patch goes on top again.
		patchCwd();
		return real();
	});
	ownLayers.add(process.cwd);
}

export function patchWorkingFolder(): void {
	patchCwd();
	patch(process, "chdir", "workspace", (real, [folder]) => {
		const [scope, from] = [currentScope(), workingFolders.current()];
		if (!scope || !from || typeof folder !== "string") return real(folder);
		try {
			if (!fs.statSync(folder).isDirectory()) fail(isWindows ? "ENOENT" : "ENOTDIR");
			workingFolders.set(scope, fs.realpathSync.native(folder));
		} catch (error) {
			throw asSystemError({ code: (error as NodeJS.ErrnoException).code }, "chdir", [from, folder]);
		}
	});
}
