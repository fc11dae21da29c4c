import type { Terminal, TUI } from "@earendil-works/pi-tui";
import type { Host } from "../host/load.ts";

const ignore = (): void => {};

/** A terminal that shows nothing. */
export function createBlankTerminal(): Terminal {
	const size: Partial<Terminal> = { columns: 80, rows: 24, kittyProtocolActive: false };
	return new Proxy(size, { get: (_, name) => Reflect.get(size, name) ?? ignore }) as Terminal;
}

/** pi-tui's own TUI on such a terminal, for components that need one to be built. */
export function createBlankTui(host: Host): TUI {
	const tui = new host.tui.TuiMainScreen(createBlankTerminal());
	// It would draw on a timer. The kit draws when a call ends.
	tui.requestRender = ignore;
	return tui;
}
