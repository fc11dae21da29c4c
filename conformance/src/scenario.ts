import type { EventName, FakePiOptions, ModelReply } from "@pi-testkit/harness";

export const MODES = ["rpc", "json", "print"] as const;

/** `"hang"` is a model that says nothing until the request is aborted. */
export type Reply = ModelReply | "hang";

export interface Prompt {
	do: "prompt";
	text: string;
	/** One for each request that the prompt leads to. */
	replies: Reply[];
	options?: { streamingBehavior?: "steer" | "followUp"; images?: { type: "image"; data: string; mimeType: string }[] };
	/** What the person does during the run, once this event has fired. */
	meanwhile?: { after: EventName; actions: Action[] };
	/** The last event of what goes on after the run. RPC mode doesn't say when that has ended. */
	until?: EventName;
	/** In the tui mode, what the screen shows once a line that starts no run has been dealt with. */
	shows?: string;
}

/** What a person does. The JSON and print modes take only prompts. */
export type Action =
	| Prompt
	/** `resume` goes back to the session before this one. */
	| { do: "new" | "resume" | "abort" | "restart" | "reload" }
	/** `message` counts the user's messages from 0. */
	| { do: "fork" | "navigate"; message: number }
	| { do: "compact"; replies: Reply[] };

/** The answer to the next dialog. With no value it is dismissed, and with `hold` it stays open. */
export interface Answer {
	kind: "confirm" | "select" | "input" | "editor";
	value?: string | boolean;
	hold?: true;
}

type SharedOptions = Pick<FakePiOptions, "flags" | "env" | "settings" | "tools" | "trusted" | "allowFaults">;

/** What both sides run. It is plain data, so that it can be sent to another process. */
export interface Scenario extends SharedOptions {
	/** `"rpc"` by default. */
	mode?: (typeof MODES)[number] | "tui";
	/** Whether the kit loads the built-in extensions, as the command always does. `true` by default. */
	builtins?: boolean;
	extensions?: string[];
	packages?: string[];
	files?: Record<string, string>;
	/** Models of the provider `scripted`. */
	models?: { id: string; reasoning?: boolean; contextWindow?: number }[];
	/** Command lines that really run on disk, with the reply that stands for each in memory. */
	programs?: Record<string, { stdout?: string; stderr?: string; code?: number }>;
	/** Whether Pi asked about trust in an earlier run, and saved `trusted`. The kit must find that out by itself. */
	wasAsked?: boolean;
	/** Whether a program works on the project's files, which rules memory out. */
	needsDisk?: boolean;
	answers?: Answer[];
	actions: Action[];
}

export function prompt(text: string, ...replies: Reply[]): Prompt {
	return { do: "prompt", text, replies };
}
