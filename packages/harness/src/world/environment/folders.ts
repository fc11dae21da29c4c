/** Node reads the variables behind `os.homedir()` and `os.tmpdir()` natively, and so wouldn't see an instance's own. */
import os from "node:os";
import { currentScope, patch } from "@pi-testkit/fs/internal";

const isWindows = process.platform === "win32";

export function patchFolders(): void {
	patch(os, "homedir", "environment", (real) => {
		return (currentScope() && process.env[isWindows ? "USERPROFILE" : "HOME"]) ?? real();
	});
	patch(os, "tmpdir", "environment", (real) => {
		// On Windows, Node does read `process.env`.
		if (isWindows || !currentScope()) return real();
		const { TMPDIR, TMP, TEMP } = process.env;
		return (TMPDIR || TMP || TEMP || "/tmp").replace(/(?<=.)\/$/, "");
	});
}
