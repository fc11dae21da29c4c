export type Data = Record<string, unknown>;

/** What the person is left looking at. */
export interface Screen {
	notifications: readonly unknown[];
	status: Data;
	widgets: Data;
}

/** All that is compared of one run of a scenario. */
export interface Transcript {
	/** Each event, as the first handler saw it. */
	events: readonly unknown[];
	requests: readonly unknown[];
	toolResults: readonly unknown[];
	/** What an RPC client is sent. */
	ui: readonly unknown[];
	screen: Screen;
	/** Those of the last session. */
	entries: readonly unknown[];
	/** The messages of the extension errors that Pi reports. */
	errors: readonly string[];
	/** The standard output of print mode. */
	printed?: string;
	/** The screen of the command in the tui mode. */
	shown?: string;
	/** Every file in the home at the end, session files included. */
	files: Data;
}
