import { spawn } from "node:child_process";
import { once } from "node:events";
import xterm from "@xterm/headless";
import { vi } from "vitest";
import { userEnv } from "./run.ts";

const SIZE = { cols: 120, rows: 50 };
const ONE_MINUTE = 60_000;

/**
 * Runs a command on a real terminal, made by util-linux's `script`. For each of `turns`, it waits until the screen
 * shows the text, then types the keys. `output` is the screen as it was before the last keys.
 */
export async function runInTerminal(
	cwd: string,
	command: string,
	turns: [shown: string, keys: string][],
	env?: NodeJS.ProcessEnv,
): Promise<{ status: number; output: string }> {
	const terminal = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
	const screen = (): string =>
		Array.from({ length: terminal.buffer.active.length }, (_, row) =>
			terminal.buffer.active.getLine(row)?.translateToString(true),
		).join("\n");

	const sized = `stty cols ${SIZE.cols} rows ${SIZE.rows}; ${command}`;
	const child = spawn("script", ["--quiet", "--return", "--command", sized, "/dev/null"], { cwd, env: userEnv(env) });
	const closed = once(child, "close");
	child.stdout.on("data", (data) => terminal.write(data));
	try {
		let output = "";
		for (const [shown, keys] of turns) {
			await vi.waitFor(() => {
				output = screen();
				if (!output.includes(shown)) throw new Error(`${command} never showed "${shown}":\n${output}`);
			}, ONE_MINUTE);
			child.stdin.write(keys);
		}
		const [status] = await closed;
		return { status, output };
	} finally {
		child.kill();
	}
}
