import { existsSync, readFileSync } from "node:fs";
import type { ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import { resolveIn } from "@pi-testkit/fs/internal";
import type { Calls } from "../actions/calls.ts";
import type { ReportFault } from "../faults/error.ts";
import { listOf, show } from "../faults/wording.ts";
import type { Host } from "../host/load.ts";
import { compact } from "./compact.ts";
import type { Driver } from "./driver.ts";
import type { FakeSession, SessionChange } from "./types.ts";

export interface SessionControlsOptions {
	host: Host;
	fs: PiFs;
	driver: Driver;
	calls: Calls;
	report: ReportFault;
}

export function createSessionControls({ host, fs, driver, calls, report }: SessionControlsOptions): FakeSession {
	// A command's ctx has the actions of the mode, so with a terminal the screen follows.
	const ctx = (): ExtensionCommandContext => driver.session.extensionRunner.createCommandContext();

	const replace = <T>(work: () => Promise<T>): Promise<T> => calls.act(work, { replaces: true });

	function existing(entryId: string): string {
		const { sessionManager } = driver.session;
		if (sessionManager.getEntry(entryId)) return entryId;
		const entries = sessionManager.getEntries().slice(-10);
		const known = entries.map((entry) => `${entry.id} (${entry.type === "message" ? entry.message.role : entry.type})`);
		throw report("not-found", `The session has no entry ${show(entryId)}.\nIts last entries: ${listOf(known)}.`);
	}

	function resume(path: string): Promise<SessionChange> {
		const file = resolveIn(fs, path);
		if (!existsSync(file)) {
			throw report("not-found", `There is no session file ${show(path)}.\nPut it among the files of createFakePi.`);
		}
		// Pi refuses a file that an editor has given a byte order mark on its way from the user.
		fs.write(file, new TextDecoder().decode(readFileSync(file)));
		return driver.runtime.switchSession(file, { cwdOverride: fs.cwd });
	}

	return {
		get entries() {
			return driver.session.sessionManager.getEntries();
		},
		get leafId() {
			return driver.session.sessionManager.getLeafId();
		},
		reload: () => replace(() => ctx().reload()),
		new: () => replace(() => ctx().newSession()),
		fork: (entryId, options) => replace(() => ctx().fork(existing(entryId), options)),
		navigate: (entryId, options) => calls.act(() => ctx().navigateTree(existing(entryId), options)),
		compact: (instructions) => calls.act(() => compact(host, driver.session, instructions)),
		resume: (path) => replace(() => resume(path)),
		restart: () => calls.act(driver.restart, { afterQuit: true, replaces: true }),
		abort: () => calls.act(() => driver.session.abort()),
	};
}
