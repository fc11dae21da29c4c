import type { ExtensionCommandContext, SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Replay } from "../../pi/replay/types.ts";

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
	/** Runs a session file among `files` again in this session, and says where the outcome departs from it. */
	replay(path: string): Promise<Replay>;
	/** Quits Pi, and starts it again on what it saved of this session. */
	restart(): Promise<void>;
	/** As Escape: aborts the run, and waits for its end. */
	abort(): Promise<void>;
}
