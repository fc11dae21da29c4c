import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Wiring } from "../wiring.ts";
import type { Progress } from "./progress.ts";
import type { SessionRecord } from "./record.ts";

/** What the parts of one replay share. */
export interface Replaying extends Wiring {
	readonly session: AgentSession;
	readonly record: SessionRecord;
	readonly progress: Progress;
	settleBriefly(): Promise<void>;
	/** Takes the way to undo a patch, for when the replay ends. */
	untilEnd(undo: () => void): void;
}
