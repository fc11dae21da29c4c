import type { RequestEntry } from "../../world/model/types.ts";
import type { SubagentScripts } from "../../world/subagents/types.ts";
import type { EventEntry, Run } from "../events/types.ts";

/** What one child Pi has done so far. */
export interface SubagentRun extends Readonly<Run> {
	/** Its first prompt. */
	readonly prompt: string;
	/** Whether it has stopped: it has answered its prompts, or was aborted or killed. */
	readonly done: boolean;
}

/** A child Pi got its first prompt. */
export interface SubagentEntry {
	readonly kind: "subagent";
	readonly run: SubagentRun;
	/** The child's own requests, messages and tool calls. Its commands, files and faults are in its parent's journal. */
	readonly journal: readonly (EventEntry | RequestEntry)[];
}

export interface Subagents extends SubagentScripts {
	/** Each child since the first `on`, in the order of their first prompts. */
	readonly runs: readonly SubagentRun[];
}
