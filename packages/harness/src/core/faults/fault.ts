/** Each mistake that the kit reports, as data. Code decides by these fields, and never by a message. */
import type { FileFault } from "@pi-testkit/fs";
import type { Frame } from "../origin/stack.ts";
import type { FaultDetails } from "./error.ts";

/** Something that an extension puts on the screen. */
export type Drawn =
	| { kind: "renderCall" | "renderResult" | "message" | "entry" | "widget"; name: string }
	| { kind: "header" | "footer" | "editor" | "overlay" | "dialog" | "component" | "markdown" | "screen" };

/** A piece of an extension's code that something else calls. */
export type Callback =
	| { kind: "handler" | "command" | "completions" | "shortcut" | "tool" | "hook"; name: string }
	| { kind: "handleInput"; drawn: Drawn }
	| { kind: "factory" | "compaction" | "timer" | "listener" | "promise" | "callback" };

/** A callback that has been called, and hasn't ended. */
export interface RunningCallback {
	readonly extension: string;
	readonly callback: Callback;
}

/** Something of an extension's that would keep Pi from exiting. */
export interface LeakedHandle {
	readonly kind: "timer" | "watcher" | "server" | "child" | "socket" | "worker";
	/** Such as `an interval of 500 ms`. */
	readonly description: string;
	/** A timer's delay. */
	readonly milliseconds?: number;
	/** The path of the extension, where the kit can tell. */
	readonly extension: string | undefined;
}

/** Why Pi did not load an extension, where that was not an error of the extension's own. */
export interface LoadFailure {
	readonly kind:
		| "action-in-factory"
		| "no-factory"
		| "no-schema"
		| "tool-conflict"
		| "flag-conflict"
		| "syntax"
		| "module-missing"
		| "undefined-value";
	/** Of the tool or flag. */
	readonly name?: string;
}
/** How a value got from an extension to Pi. */
export type Handed =
	| { how: "call"; name: string; args: readonly unknown[] }
	| {
			how: "result";
			value: unknown;
			from?: { kind: "tool" | "handler" | "completions"; name: string } | { kind: "provider" };
	  };

/** The details of a result or message, or the data of an entry. `name` is the tool, or the custom type. */
export interface Unsaved {
	kind: "result" | "message" | "entry";
	name: string;
	value: unknown;
}

/** Who asks the model: the agent's loop, Pi for a summary, an extension by itself, or a child Pi. */
export type Requester = "agent" | "compaction" | "extension" | "subagent";

/** Something in a request to a model that providers refuse. */
export interface Refusal {
	readonly rule:
		| `tool-${"name" | "schema"}`
		| `result-${"orphaned" | "repeated" | "missing"}`
		| `image-${"type" | "data"}`
		| "call-repeated"
		| "error-empty"
		| "text-empty"
		| "messages-missing"
		| "assistant-last"
		| "cache-breakpoints"
		| "login";
	/** What the request has, such as `a tool named "a.b"`. */
	readonly what: string;
	readonly providers: readonly string[];
	readonly fix: string;
	/** The tool whose declaration or result it is in. */
	readonly tool?: string;
	/** Whether the providers' own APIs take it. Only the checker tells of such a refusal. */
	readonly onlyGateways?: boolean;
}

/** A try to reach the network. A connection's `host` includes its port. */
export type Attempt =
	{ kind: "request"; method: string; url: string } | { kind: "connection" | "lookup"; host: string };

interface Located extends FaultDetails {
	/** The extension's file and line, where there is one. If the reporter gives none, the log takes it from a stack. */
	place?: Frame;
}

type Coded<Code extends string, Fields> = Located & { code: Code } & Fields;

/** What Pi would refuse, swallow or crash on. */
export type ExtensionFault =
	/** Without `extension`, it is Pi that would not start. */
	| Coded<"load-failed", { reason: string; failure?: LoadFailure }>
	| Coded<
			"handler-error",
			| { problem: "threw"; callback: Callback }
			/** `event` is Pi's name for where it happened, such as `send_message`. */
			| { problem: "reported"; event: string }
			| { problem: "run-failed"; reason: string | undefined; unsaved?: Unsaved }
			/** The provider of `model` failed a run, or would, although no step said so. */
			| { problem: "provider-failed"; model: string; reason: string | undefined }
			/** `reason` is Pi's, and is missing for a crash on a key. */
			| { problem: "crash"; reason?: string }
	  >
	| Coded<"stale-context", unknown>
	| Coded<"event-unknown", { event: string; byTest?: true; piVersion: string; known: readonly string[] }>
	/** `fields` are those that Pi reads. With `assigned`, `result` was put in that field of the event, and not returned. */
	| Coded<"result-ignored", { event: string; result: unknown; fields: readonly string[]; assigned?: string }>
	| Coded<
			"value-invalid",
			/** `place` is the call, or the start of the function that returned the value. */
			{ problem: "crash"; handed: Handed } | { problem: "name"; thing: "command" | "flag" | "shortcut"; name: unknown }
	  >
	/** `returned` is there when the renderer threw nothing. Then, and for `no-component`, `place` is where it starts. */
	| Coded<
			"renderer-failed",
			{ drawn: Drawn } & (
				| { problem: "build"; whileStreaming?: boolean; returned?: { value: unknown } }
				| { problem: "draw"; width: number }
				| { problem: "no-component"; value: unknown }
				| { problem: "crash" }
			)
	  >
	/** `model` is there if the request went to a real provider. */
	| Coded<"request-invalid", Refusal & { model?: string }>
	| Coded<"run-dropped", unknown>
	| Coded<"line-too-wide", { drawn: Drawn; text: string; columns: number; width: number }>
	/** `call` is the test's, and `waits` what else is going on. With no `milliseconds`, nothing is left that could end it. `dialog` is one that start-up waits for in RPC mode. */
	| Coded<"hang", { call: string; milliseconds?: number; running: RunningCallback[]; waits: string[]; dialog?: string }>
	| Coded<"handle-leaked", { handle: LeakedHandle; place: Frame }>
	/** `call` is such as `process.exit(1)`. */
	| Coded<"process-exit", { call: string }>
	| (Located & FileFault);

/** What works in Pi, and harms its users. These are faults only under `strict`. */
export type StrictFault =
	/** `limit` is the one of Pi's that is passed. */
	| Coded<"output-too-large", { tool: string; size: number; limit: number; unit: "bytes" | "lines" }>
	| Coded<"console-output", { text: string; via: string; place: Frame }>
	/** `entry` is such as `result of todo`, and `path` such as `message.details.todos[0].done`. */
	| Coded<"entry-changed", { entry: string; path: string; was: unknown; now: unknown }>
	/** `instead` is where Pi has it. */
	| Coded<"member-missing", { owner: string; member: string; instead: string; place: Frame }>;

export type Findable =
	| "command"
	| "built-in command"
	| "shortcut"
	| "mode with shortcuts"
	| "tool"
	| "active tool"
	| "flag"
	| "model"
	| "default model"
	| "login"
	| "renderCall"
	| "renderResult"
	| "message"
	| "entry"
	| "widget"
	| "component"
	| "dialog"
	| "session entry"
	| "session file";

/** Where the test's script and what happened don't fit. Each `queued` and `left` holds the test's own words. */
export type ScriptFault =
	| Coded<"not-found", { thing: Findable; name: string; known: readonly string[]; piSays?: readonly string[] }>
	| Coded<"dialog-unscripted", { dialog: string; title?: string; example?: unknown; queued: string[] }>
	| Coded<"model-unscripted", { requester: Requester; last?: { role: string; toolName?: string; text: string } }>
	| Coded<
			"process-unscripted",
			{ commandLine: string } & (
				| { problem: "package" }
				| {
						problem: "command";
						isCompound: boolean;
						hasGit: boolean;
						rules: { command: string | RegExp; isAllowed: boolean }[];
				  }
			)
	  >
	| Coded<"request-unscripted", { attempt: Attempt; routes: { route: string | RegExp; isAllowed: boolean }[] }>
	| Coded<
			"script-invalid",
			| { problem: "flag"; name: string; type: string; value: unknown }
			/** With no `damaged` lines, it is its header that is missing. */
			| { problem: "session-file"; name: string; damaged: number[] }
			| { problem: "step-threw" }
			| { problem: "api"; model: string; api: string; served: readonly string[] }
			| { problem: "step-returned"; value: unknown }
			| { problem: "choice"; title: string; picked: string; choices: string[] }
			| { problem: "reply"; commandLine: string }
			| { problem: "http-reply"; method: string; url: string }
	  >
	/** `task` is that of a `subagents.on` which no child matched. */
	| Coded<"script-unused", { script: "steps" | "answers"; task?: string | RegExp; left: string[] }>
	| Coded<"call-unawaited", { call: string }>
	| Coded<"late-extension", { problem: "gone" | "missed-start" }>;

export type Fault = ExtensionFault | StrictFault | ScriptFault;

export type FaultWith<Code extends Fault["code"]> = Extract<Fault, { code: Code }>;

/** A message for each code. A code that has none doesn't compile. */
export type Wording<Faults extends Fault> = { [Code in Faults["code"]]: (fault: FaultWith<Code>) => string };
