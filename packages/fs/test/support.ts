import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { createPiFs, type Files, type PiFs, type Storage } from "../src/index.ts";
import { describeFileFault, runInScope, workingFolders } from "../src/internal.ts";

export const STORAGES = ["memory", "disk"] as const;

export function workspace(storage: Storage, files?: Files) {
	const made = createPiFs({ storage, files });
	onTestFinished(made.dispose);
	return { ...made, at: (path: string) => join(made.cwd, path), itself: made };
}

/** A folder on the real disk, outside any workspace. */
export function realFolder(files: Record<string, string> = {}) {
	const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "real folder-")));
	onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
	for (const [path, text] of Object.entries(files)) {
		fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
		fs.writeFileSync(join(folder, path), text);
	}
	return folder;
}

/** A folder of the test's own beneath `process.cwd()`, which an extension must not change. */
export function projectFolder() {
	fs.mkdirSync("node_modules", { recursive: true });
	const folder = fs.mkdtempSync(resolve("node_modules", ".guarded-"));
	onTestFinished(() => fs.rmSync(folder, { recursive: true }));
	return folder;
}

/** Runs code as the harness runs an extension's, and lists the faults. */
export function asExtension(piFs: PiFs) {
	const faults: { code: string; message: string }[] = [];
	const scope = {
		fs: piFs,
		fault(fault) {
			const message = describeFileFault(fault);
			faults.push({ code: fault.code, message });
			return new Error(message);
		},
	};
	workingFolders.set(scope, piFs.cwd);
	return { faults, scope, run: <T>(work: () => T) => runInScope(scope, work) };
}
