import type { Terminal } from "../../pi/terminal/index.ts";
import type { Wiring } from "../../pi/wiring.ts";
import type { Definitions } from "./definition.ts";

export function terminalOf({ terminal }: Wiring): Terminal {
	if (terminal) return terminal;
	throw new TypeError("This fake Pi has no terminal. Ask for one: createFakePi({ terminal: true })");
}

/** None waits for the runs that it starts, since a run may need more keys. */
export const TERMINAL_ACTIONS: Definitions<"type" | "press" | "resize" | "waitFor"> = {
	type: {
		call: ["terminal.type", "text"],
		waitsItself: true,
		run: ({ text }, wiring) => terminalOf(wiring).type(text),
	},
	press: {
		call: ["terminal.press", "...keys"],
		waitsItself: true,
		run: ({ keys }, wiring) => terminalOf(wiring).press(...keys),
	},
	resize: {
		call: ["terminal.resize", "columns", "rows"],
		waitsItself: true,
		run: ({ columns, rows }, wiring) => terminalOf(wiring).resize(columns, rows),
	},
	waitFor: {
		call: ["terminal.waitFor", "wanted", "options"],
		waitsItself: true,
		afterQuit: true,
		run: ({ wanted, options }, wiring) => terminalOf(wiring).waitFor(wanted, options),
	},
};
