import type { Terminal, TUI } from "@earendil-works/pi-tui";
import type { Host } from "../host/load.ts";

const ignore = (): void => {};

/** pi-tui's own TUI on a terminal that shows nothing, for components that need one to be built. */
export function createBlankTui(host: Host, columns = 80, rows = 24): TUI {
	const size: Partial<Terminal> = { columns, rows, kittyProtocolActive: false };
	const terminal = new Proxy(size, { get: (_, name) => Reflect.get(size, name) ?? ignore }) as Terminal;
	const tui = new host.tui.TuiMainScreen(terminal);
	// It would draw on a timer. The kit draws when a call ends.
	tui.requestRender = ignore;
	return tui;
}
