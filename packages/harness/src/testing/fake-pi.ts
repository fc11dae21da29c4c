import type {
	AgentSession,
	ExtensionAPI,
	ExtensionCommandContext,
	ExtensionEvent,
} from "@earendil-works/pi-coding-agent";
import type { PiFs } from "@pi-testkit/fs";
import type { PiTestError } from "../core/faults/error.ts";
import type { Fire } from "../pi/events/types.ts";
import type { Resources } from "../pi/resources/types.ts";
import type { Subagents } from "../pi/subagents/types.ts";
import type { FakeTerminal } from "../pi/terminal/types.ts";
import type { FakeModel } from "../world/model/types.ts";
import type { Http } from "../world/network/types.ts";
import type { Processes } from "../world/processes/types.ts";
import type { FakeUi } from "../world/user/types.ts";
import type { Editor, FakeAuth, FakeSession, Render, Runs } from "./members/calls.ts";
import type { JournalEntry } from "./members/journal.ts";

/** A real Pi whose model, user, files and child processes are the test's. Its members work when destructured. */
export interface FakePi extends Runs, Editor, AsyncDisposable {
	/** A live `ExtensionAPI`, of an extension that runs after all the others. It follows the current session. */
	readonly api: ExtensionAPI;
	/** A live `ExtensionContext`, with what a command's has besides. It follows the current session. */
	readonly ctx: ExtensionCommandContext;
	/** Sends one event through every handler, and resolves to what Pi makes of their results. */
	readonly fire: Fire;
	readonly model: FakeModel;
	readonly auth: FakeAuth;
	readonly ui: FakeUi;
	readonly processes: Processes;
	readonly http: Http;
	readonly subagents: Subagents;
	readonly fs: PiFs;
	readonly clock: {
		/**
		 * Lets time pass for this instance, without waiting for it. Its timers fire in order, and what each starts is
		 * settled before the next. `Date.now()` moves for Pi and the extensions, and not for the test.
		 */
		advance(milliseconds: number): Promise<void>;
	};
	readonly resources: Resources;
	readonly session: FakeSession;
	readonly render: Render;
	readonly terminal: FakeTerminal;
	/** All that happened, in order. `eventLog`, `errors` and the lists of calls and requests are views of it. */
	readonly journal: readonly JournalEntry[];
	/** Every event that handlers could see, in order, as it reached the first of them. */
	readonly eventLog: readonly ExtensionEvent[];
	/** Every fault so far, the allowed ones too. */
	readonly errors: readonly PiTestError[];
	/** Pi's own current session, for what the kit doesn't wrap. */
	readonly agentSession: AgentSession;
	/** Writes the journal as one HTML page, also after `dispose()`. `path` is on the real disk. */
	saveTrace(path: string): Promise<void>;
	/** Waits for background work: runs, file calls, children, requests, busy workers and brief timers. What takes over 2 s is left. */
	settle(): Promise<void>;
	/** Settles, fires `session_shutdown`, frees everything, then reports what is left over. Safe to call twice. */
	dispose(): Promise<void>;
}
