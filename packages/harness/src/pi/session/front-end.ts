/** One of Pi's modes at work on a runtime. It binds each session's extensions, and quits when they ask. */
export interface FrontEnd {
	/** Resolves when session_start has run. */
	start(): Promise<void>;
	/** Whether Pi has quit, or is quitting. */
	readonly hasQuit: boolean;
	/** Fires session_shutdown unless Pi has quit, and frees what the mode holds. Safe to call twice. */
	quit(): Promise<void>;
	/** Draws what extensions have on the screen, so that its faults show. */
	draw(): void;
}
