import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { EventName } from "../../pi/events/types.ts";
import type { Key } from "../../pi/terminal/types.ts";
import type { Step } from "../../world/model/types.ts";
import type {
	FakeSession,
	PromptOptions,
	Render,
	RenderedResult,
	RenderOptions,
	RenderToolOptions,
	SnapshotOptions,
} from "./calls.ts";

/** An entry of the session: its id, or a user's message by its position. A negative one counts from the end. */
export type EntryReference = string | { userMessage: number };

type Of<Type extends string, Fields = unknown> = { readonly type: Type } & Readonly<Fields>;

/** One thing that a test does, as data. The fields are the arguments of the member of `pi` that does it. */
export type Action =
	| Of<"prompt", { text: string; script?: readonly Step[]; options?: PromptOptions }>
	| Of<"command", { line: string; script?: readonly Step[] }>
	| Of<"callTool", { name: string; args?: object }>
	| Of<"fire", { event: EventName; payload?: unknown }>
	| Of<
			"sendMessage",
			{ message: Parameters<ExtensionAPI["sendMessage"]>[0]; options?: Parameters<ExtensionAPI["sendMessage"]>[1] }
	  >
	| Of<"completions", { text: string }>
	| Of<"shortcut", { key: string }>
	| Of<"settle">
	| Of<"advance", { milliseconds: number }>
	| Of<"login", { provider: string; method?: "oauth" | "api_key" }>
	| Of<"reload">
	| Of<"new">
	| Of<"fork", { entry: EntryReference; options?: Parameters<FakeSession["fork"]>[1] }>
	| Of<"navigate", { entry: EntryReference; options?: Parameters<FakeSession["navigate"]>[1] }>
	| Of<"compact", { instructions?: string }>
	| Of<"resume", { path: string }>
	| Of<"replay", { path: string }>
	| Of<"restart">
	| Of<"abort">
	| Of<"renderToolCall", { name: string; args?: object; options?: RenderToolOptions }>
	| Of<"renderToolResult", { name: string; result: RenderedResult; options?: RenderToolOptions }>
	| Of<"renderMessage", { customType: string; message: Parameters<Render["message"]>[1]; options?: RenderOptions }>
	| Of<"renderEntry", { customType: string; data?: unknown; options?: RenderOptions }>
	| Of<"renderWidget", { key: string; options?: SnapshotOptions }>
	| Of<"renderHeader", { options?: SnapshotOptions }>
	| Of<"renderFooter", { options?: SnapshotOptions }>
	| Of<"renderEditor", { options?: SnapshotOptions }>
	| Of<"renderDialog", { options?: SnapshotOptions }>
	| Of<"renderComponent", { factory: Parameters<Render["component"]>[0]; options?: SnapshotOptions }>
	| Of<"type", { text: string }>
	| Of<"press", { keys: readonly Key[] }>
	| Of<"resize", { columns: number; rows: number }>
	| Of<"waitFor", { wanted: string | RegExp; options?: { timeout?: number } }>;

export interface ActionEntry {
	readonly kind: "action";
	readonly action: Action;
}
