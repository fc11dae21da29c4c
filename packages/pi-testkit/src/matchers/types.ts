/** The matchers, as vitest's and Jest's `expect` have them. */
export interface PiMatchers {
	/** A tool result, or the result of `fire("tool_call")`, was blocked; with a reason that contains or matches this. */
	toBeBlocked(reason?: string | RegExp): void;
	/** `pi` or `pi.ui` has shown a notification that contains or matches this, and is of this type. */
	toHaveNotified(message?: string | RegExp, type?: "info" | "warning" | "error"): void;
	/** `pi` or `pi.processes` has started a command that begins with these words, or matches this, anywhere in a shell's line. */
	toHaveExecuted(command?: string | RegExp): void;
}
