import { existsSync } from "node:fs";
import type { ExtensionCommandContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import { resolveIn } from "@pi-testkit/fs/internal";
import type { Calls } from "../actions/calls.ts";
import type { ReportFault } from "../faults/error.ts";
import { listOf, show } from "../faults/wording.ts";
import type { Host } from "../host/load.ts";
import { compact } from "./compact.ts";
import type { Driver } from "./driver.ts";

/** Whether an extension cancelled the change. */
export interface SessionChange {
	cancelled: boolean;
}

/** The current session, and what a person can do to it. Each goes through Pi's own runtime. */
export interface FakeSession {
	/** Every entry, of all branches, in the order written. */
	readonly entries: readonly SessionEntry[];
	/** The id of the entry that the next one will follow. */
	readonly leafId: string | null;
	/** As `/reload`. */
	reload(): Promise<void>;
	/** As `/new`. */
	new: () => Promise<SessionChange>;
	/** As `/fork`: a new session that ends before this user message, or with `position: "at"`, at any entry. */
	fork(entryId: string, options?: { position?: "before" | "at" }): Promise<SessionChange>;
	/** As `/tree`: moves to another entry of this session. A summary is a model request. */
	navigate(entryId: string, options?: Parameters<ExtensionCommandContext["navigateTree"]>[1]): Promise<SessionChange>;
	/** As `/compact`, however short the session. Queue the summary with `model.reply`. */
	compact(instructions?: string): Promise<SessionChange>;
	/** As `/resume`, with a session file among `files`. It goes on in the fake project, wherever it was recorded. */
	resume(path: string): Promise<SessionChange>;
	/** Quits Pi, and starts it again on what it saved of this session. */
	restart(): Promise<void>;
	/** As Escape: aborts the run, and waits for its end. */
	abort(): Promise<void>;
}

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
		return driver.runtime.switchSession(file, { cwdOverride: fs.cwd });
	}

	return {
		get entries() {
			return driver.session.sessionManager.getEntries();
		},
		get leafId() {
			return driver.session.sessionManager.getLeafId();
		},
		reload: () => calls.act(() => ctx().reload()),
		new: () => calls.act(() => ctx().newSession()),
		fork: (entryId, options) => calls.act(() => ctx().fork(existing(entryId), options)),
		navigate: (entryId, options) => calls.act(() => ctx().navigateTree(existing(entryId), options)),
		compact: (instructions) => calls.act(() => compact(host, driver.session, instructions)),
		resume: (path) => calls.act(() => resume(path)),
		restart: () => calls.act(driver.restart, { afterQuit: true }),
		abort: () => calls.act(() => driver.session.abort()),
	};
}
