import type { FileWrite } from "@pi-testkit/fs";
import type { FaultEntry } from "../../core/faults/error.ts";
import type { EventEntry } from "../../pi/events/types.ts";
import type { SubagentEntry } from "../../pi/subagents/types.ts";
import type { RequestEntry } from "../../world/model/types.ts";
import type { HttpEntry } from "../../world/network/types.ts";
import type { ProcessEntry } from "../../world/processes/types.ts";
import type { UiEntry } from "../../world/user/types.ts";
import type { ActionEntry } from "./action.ts";

/** One thing that happened. Later releases may add kinds. */
export type JournalEntry =
	ActionEntry | EventEntry | RequestEntry | UiEntry | ProcessEntry | HttpEntry | SubagentEntry | FileWrite | FaultEntry;
