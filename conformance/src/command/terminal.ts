import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import type { Scenario } from "../scenario.ts";
import { until } from "../until.ts";
import type { Home } from "./home.ts";
import { commandFor } from "./launch.ts";

/** The `pi` command on a pseudo-terminal. */
export interface PiTerminal extends Disposable {
	send(input: string): void;
	/** Enters a line as a paste, which opens no list of completions. */
	enter(line: string): void;
	text(): string;
	/** Rejects if Pi ends first. */
	waitFor(what: string, holds: () => boolean): Promise<void>;
	readonly exitCode: number | undefined;
}

/** Large enough for no line to wrap or scroll away. */
const SIZE = { cols: 240, rows: 120 };

export function launchOnTerminal(scenario: Scenario, home: Home, more: string[] = []): PiTerminal {
	const { args, ...options } = commandFor({ ...scenario, mode: "tui" }, home, more);
	const child = spawn(process.execPath, args, { ...options, ...SIZE, name: options.env.TERM });
	const emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true, logLevel: "off" });
	let exitCode: number | undefined;
	const send = (input: string): void => void (exitCode === undefined && child.write(input));
	child.onData((output) => emulator.write(output));
	child.onExit((end) =>
		emulator.write("", () => {
			exitCode = end.exitCode;
		}),
	);
	emulator.onData(send);

	function text(): string {
		const buffer = emulator.buffer.active;
		const lines = Array.from({ length: buffer.length }, (_, y) => buffer.getLine(y)?.translateToString().trimEnd());
		return lines.join("\n").replace(/\n{3,}/g, "\n\n");
	}

	return {
		send,
		text,
		enter: (line) => send(`\x1b[200~${line}\x1b[201~\r`),
		async waitFor(what, holds) {
			await until(what, () => holds() || exitCode !== undefined).catch((cause) => {
				throw new Error(`pi shows:\n${text()}`, { cause });
			});
			if (!holds()) throw new Error(`pi exited with ${exitCode} before ${what}:\n${text()}`);
		},
		get exitCode() {
			return exitCode;
		},
		[Symbol.dispose]: () => void (exitCode === undefined && child.kill("SIGKILL")),
	};
}
