import type { Readable, Writable } from "node:stream";

/** One child process that Pi or an extension started. */
export interface ProcessCall {
	/** What `on` and `allow` match. For the bash tool, `exec` and `sh -c`, it is the line that the shell was given. */
	readonly commandLine: string;
	/** The program. Where a shell runs the line, it is the shell. */
	readonly command: string;
	readonly args: readonly string[];
	readonly cwd: string;
	/** Not enumerable, so that it stays out of snapshots and logs. */
	readonly env: Readonly<Record<string, string>>;
	/** What has been written to its standard input so far. Of a real child, only the `input` option is recorded. */
	readonly input: string;
	/** In milliseconds: the `timeout` of `pi.exec`, the bash tool or `node:child_process`. Missing if there is none. */
	readonly timeout?: number;
}

export interface ProcessEntry {
	readonly kind: "process";
	readonly call: ProcessCall;
	/** Whether Pi is blocked until it ends, as by `execSync`. */
	readonly isSync: boolean;
	/** What has reached the caller through a pipe so far, as text, up to 64 KB each. */
	readonly stdout: string;
	readonly stderr: string;
	/** Whether either was longer than that. */
	readonly isCut: boolean;
	/** Once it has ended: its exit code, or else the signal that ended it. */
	readonly code?: number;
	readonly signal?: string;
	/** Why it didn't start, such as `ENOENT`, or why a synchronous call was ended, such as `ETIMEDOUT`. */
	readonly error?: string;
}

/** What a scripted program does. `{}` prints nothing and exits with 0. */
export interface ProcessReply {
	stdout?: string | Uint8Array;
	stderr?: string | Uint8Array;
	/** The exit code. Default 0. */
	code?: number;
	/** Milliseconds that it takes to print and exit. They pass in real time, or by `pi.clock.advance`. */
	delay?: number;
	/** The program is ended by this signal, as in a crash, and has no exit code. */
	signal?: NodeJS.Signals;
	/** The program is not installed: `ENOENT`, or exit code 127 where a shell runs the line. */
	missing?: boolean;
	/** After its output, the program goes on until it is killed. */
	running?: boolean;
}

/** A scripted program's own end of its streams. */
export interface ScriptedProcess {
	/** All of its input, including what arrives later. */
	readonly stdin: Readable;
	readonly stdout: Writable;
	readonly stderr: Writable;
	/** Aborted when the program is killed, with the name of the signal as its reason. */
	readonly signal: AbortSignal;
}

/** Plays a program, which runs until the function returns or it is killed. It is the test's own code. */
export type ProcessHandler = (
	call: ProcessCall,
	program: ScriptedProcess,
	// biome-ignore lint/suspicious/noConfusingVoidType: a function that only writes files returns nothing
) => ProcessReply | void | Promise<ProcessReply | void>;

/** The child processes of one instance. A command that is neither scripted nor allowed is a fault. */
export interface Processes {
	/**
	 * Scripts a command for any number of calls. The latest `on` or `allow` that matches wins.
	 * @param command The first words of a command line, or a RegExp that is tested against all of it.
	 */
	on(command: string | RegExp, reply: ProcessReply | ProcessHandler): void;
	/** Lets the real program run. If it works in the project, it needs `storage: "disk"`. */
	allow(command: string | RegExp): void;
	/** Every call so far, scripted or not, without those that Pi makes for itself, such as a look for `rg`. */
	readonly calls: readonly ProcessCall[];
}
