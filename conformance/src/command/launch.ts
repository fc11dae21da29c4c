import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { installedPi } from "../paths.ts";
import type { Scenario } from "../scenario.ts";
import { JOURNAL_VARIABLE } from "./extensions/journal.ts";
import type { Home } from "./home.ts";

export interface PiProcess extends Disposable {
	readonly child: ChildProcessWithoutNullStreams;
	readonly ended: Promise<{ code: number | null; stderr: string }>;
}

const { bin } = JSON.parse(readFileSync(join(installedPi.folder, "package.json"), "utf8"));
const MODE_ARGS = { rpc: ["--mode", "rpc"], json: ["--mode", "json"], print: ["--print"], tui: [] };

function argsFor({ mode = "rpc", extensions = [], flags = {}, tools, trusted }: Scenario): string[] {
	const own = ["observer.ts", "provider.ts"].map((name) => join(import.meta.dirname, "extensions", name));
	return [
		...Object.entries(flags).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`)),
		...MODE_ARGS[mode],
		...[...own, ...extensions].flatMap((path) => ["--extension", path]),
		...(tools ? ["--tools", tools.join(",")] : []),
		...(trusted === "never" ? ["--no-approve"] : []),
	];
}

interface Command {
	/** Node's. */
	args: string[];
	cwd: string;
	env: Record<string, string | undefined>;
}

/** The executable that npm installs as `pi`: offline, and with none of the developer's variables but PATH. */
export function commandFor(scenario: Scenario, home: Home, more: string[]): Command {
	return {
		args: [join(installedPi.folder, bin.pi), ...argsFor(scenario), ...more],
		cwd: home.project,
		env: {
			PATH: process.env.PATH,
			TMPDIR: tmpdir(),
			HOME: home.path,
			PI_OFFLINE: "1",
			TERM: "xterm-256color",
			COLORTERM: "truecolor",
			[JOURNAL_VARIABLE]: home.journal,
			...scenario.env,
		},
	};
}

/** Starts it on pipes. */
export function launch(scenario: Scenario, home: Home, more: string[]): PiProcess {
	const { args, ...options } = commandFor(scenario, home, more);
	const child = spawn(process.execPath, args, options);
	// Pi may quit before it has read a command. `ended` says why.
	child.stdin.on("error", () => {});
	return {
		child,
		ended: Promise.all([once(child, "close"), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr })),
		[Symbol.dispose]: () => void child.kill("SIGKILL"),
	};
}
