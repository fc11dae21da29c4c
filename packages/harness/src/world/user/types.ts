import type { ExtensionUIContext } from "@earendil-works/pi-coding-agent";

/** What can answer each kind of dialog. `undefined` dismisses it. */
export interface DialogAnswers {
	confirm: boolean | undefined;
	select: string | undefined;
	input: string | undefined;
	editor: string | undefined;
	custom: unknown;
}

export type DialogKind = keyof DialogAnswers;

export interface DialogFilter {
	/** Only a dialog whose title contains this text, or matches this pattern. A custom dialog has no title. */
	title?: string | RegExp;
}

/** One call of a `ctx.ui` method. */
export interface UiCall {
	readonly method: Exclude<keyof ExtensionUIContext, "theme">;
	readonly args: readonly unknown[];
	/** What a dialog gave the extension, once it has closed. */
	readonly result?: unknown;
}

export interface UiEntry {
	readonly kind: "ui";
	readonly call: UiCall;
}

export interface Notification {
	readonly message: string;
	readonly type: "info" | "warning" | "error";
}

/** The person at the keyboard, and what they are shown. */
export interface FakeUi {
	/** Queues the answer to one dialog. `undefined` dismisses it. */
	answer<Kind extends DialogKind>(kind: Kind, value: DialogAnswers[Kind], filter?: DialogFilter): void;
	/** Leaves one dialog open, until its timeout or signal closes it. */
	hold(kind: DialogKind, filter?: DialogFilter): void;
	/** Every call of `ctx.ui`. The `json` and `print` modes have no UI to call. */
	readonly calls: readonly UiCall[];
	/** Without colour codes. */
	readonly notifications: readonly Notification[];
	/** The status line's text by key, without colour codes. */
	readonly status: Readonly<Record<string, string>>;
	/** The widgets' lines by key, without colour codes. */
	readonly widgets: Readonly<Record<string, string[]>>;
}
