/** Runs a child process's commands in its parent's instance, where they are scripted or allowed like any other. */
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { Delegate } from "../../world/processes/plan.ts";
import type { ProcessCall, ProcessReply, ScriptedProcess } from "../../world/processes/types.ts";
import { decode, encode, type Remote } from "./link.ts";

interface Command extends Pick<ProcessCall, "command" | "args" | "cwd" | "env"> {
	readonly detached?: boolean;
	readonly timeout?: number;
}

export interface Commands {
	/** Resolves when the program has ended. */
	spawn(id: number, command: Command): Promise<ProcessReply>;
	/** `null` ends its input. */
	input(id: number, bytes: Uint8Array | null): void;
	kill(id: number, signal: NodeJS.Signals): void;
	spawnSync(command: Command, input: Uint8Array): ProcessReply;
}

export interface CommandOutput {
	output(id: number, stream: "stdout" | "stderr", bytes: Uint8Array): unknown;
}

const replyOf = (code: number | null, signal: NodeJS.Signals | null): ProcessReply =>
	signal ? { signal } : code === null || code < 0 ? { missing: true } : { code };

/** In the parent. */
export function createCommands(child: CommandOutput): Commands & { killAll(): void } {
	const running = new Map<number, { program: ChildProcess; detached?: boolean }>();

	function kill(id: number, signal: NodeJS.Signals): void {
		const { program, detached } = running.get(id) ?? {};
		try {
			if (detached && program?.pid) process.kill(-program.pid, signal);
		} catch {
			// The group has ended, or the system has none.
		}
		program?.kill(signal);
	}

	return {
		spawn(id, { command, args, cwd, env, detached }) {
			const program = spawn(command, args, { cwd, env, detached });
			running.set(id, { program, detached });
			for (const emitter of [program, program.stdin]) emitter.on("error", () => {});
			for (const name of ["stdout", "stderr"] as const)
				program[name].on("data", (bytes) => child.output(id, name, bytes));
			return new Promise((resolve) => {
				program.on("close", (code, signal) => {
					running.delete(id);
					resolve(replyOf(code, signal));
				});
			});
		},
		input(id, bytes) {
			const stdin = running.get(id)?.program.stdin;
			if (bytes) stdin?.write(bytes);
			else stdin?.end();
		},
		kill,
		spawnSync({ command, args, cwd, env, timeout }, input) {
			const { status, signal, stdout, stderr, error } = spawnSync(command, args, {
				cwd,
				env,
				timeout,
				input,
				maxBuffer: Infinity,
			});
			const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
			return {
				stdout: stdout ?? "",
				stderr: stderr ?? "",
				...(timedOut ? { running: true } : replyOf(status, signal)),
			};
		},
		killAll() {
			for (const id of running.keys()) kill(id, "SIGKILL");
		},
	};
}

/** Node has no blocking read of a socket, so `spawnSync` runs this program, which sends its input and prints the reply. */
const RELAY = `
const socket = require("node:net").connect(process.argv[1]);
process.stdin.pipe(socket, { end: false });
socket.on("data", (bytes) => process.stdout.write(bytes, () => bytes.includes(10) && socket.destroy()));`;

function runSync(address: string, command: Command, input: Uint8Array): ProcessReply {
	const call = encode({ id: 0, name: "spawnSync", args: [command, input] as never[] });
	const options = { input: call, encoding: "utf8", env: {}, maxBuffer: Number.POSITIVE_INFINITY } as const;
	const { value, error } = decode(
		runOutsideScope(() => execFileSync(process.execPath, ["-e", RELAY, address], options)),
	);
	if (error !== undefined) throw new Error(error);
	return value as ProcessReply;
}

/** In the child: has the parent run each command, and gives the caller a scripted process with what comes back. */
export function forwardCommands(
	address: string,
	parent: () => Remote<Commands>,
): CommandOutput & { delegate: Delegate } {
	const programs = new Map<number, ScriptedProcess>();
	let count = 0;

	function run(command: Command, program: ScriptedProcess): Promise<ProcessReply> {
		const id = ++count;
		programs.set(id, program);
		const ended = parent().spawn(id, command);
		program.stdin.on("data", (bytes) => parent().input(id, bytes)).on("end", () => parent().input(id, null));
		program.signal.addEventListener("abort", () => parent().kill(id, program.signal.reason));
		return ended.finally(() => programs.delete(id));
	}

	return {
		output: (id, stream, bytes) => void programs.get(id)?.[stream].write(bytes),
		delegate({ command, args, cwd, env }, { request: { detached, timeout }, isSync }) {
			const sent = { command, args, cwd, env, detached, timeout };
			return (_call, program) =>
				isSync ? runSync(address, sent, program.stdin.read() ?? Buffer.alloc(0)) : run(sent, program);
		},
	};
}
