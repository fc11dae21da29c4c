/** Runs a child process's commands in its parent's instance, where they are scripted or allowed like any other. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import type { ProcessCall, ProcessReply } from "../../world/processes/types.ts";

export interface Command extends Pick<ProcessCall, "command" | "args" | "cwd" | "env"> {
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
