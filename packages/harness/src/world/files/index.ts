import { realpathSync, statSync } from "node:fs";
import type { PiFs } from "@pi-testkit/fs";
import {
	installFsIsolation,
	permitsOf,
	recordWrites,
	resolveIn,
	restoreOlderFiles,
	type Scope,
	waitsForTurn,
	watchReads,
	workingFolders,
} from "@pi-testkit/fs/internal";
import type { Fake, FakeDefinition, Work } from "../../core/index.ts";
import { TIMING } from "../../core/timing.ts";
import { show } from "../../core/values/text.ts";

/** The option `launchedIn`, as the system would report it. A folder that isn't there yet is made. */
function launchFolder(fs: PiFs, given: string): string {
	const path = resolveIn(fs, given);
	if (!fs.exists(path)) fs.write(path, {});
	if (statSync(path).isDirectory()) return realpathSync(path);
	throw new TypeError(`The option launchedIn is ${show(given)}, which is a file.\nName a folder, such as "~".`);
}

/** Node lists the requests to the real disk only for the whole process. */
function busy(scope: Scope): Work[] {
	const isOnDisk = (): boolean => process.getActiveResourcesInfo().some((kind) => /^(FS|Close)Req/.test(kind));
	return waitsForTurn(scope) || isOnDisk() ? [{ description: "a call of node:fs", patience: TIMING.realWork }] : [];
}

/** The workspace, which the package `fs` implements. One that the test gave as `fs` is the test's to dispose. */
export const files: FakeDefinition<Fake, { fs?: PiFs; launchedIn?: string; unguarded?: readonly string[] }> = {
	install: installFsIsolation,
	create({ scope, journal, secrets }, { fs: lent, launchedIn, unguarded = [] }) {
		permitsOf(scope).names = unguarded;
		watchReads(scope, secrets.noteFile);
		const finishDiffs = recordWrites(scope, journal.add);
		function dispose(): void {
			finishDiffs();
			if (!lent) scope.fs.dispose();
			restoreOlderFiles(scope);
		}
		try {
			workingFolders.set(scope, launchedIn === undefined ? scope.fs.cwd : launchFolder(scope.fs, launchedIn));
		} catch (error) {
			dispose();
			throw error;
		}
		return { busy: () => busy(scope), dispose };
	},
};
