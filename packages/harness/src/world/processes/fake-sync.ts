import { Readable, Writable } from "node:stream";
import { clocks } from "../../core/clock.ts";
import type { SpawnRequest } from "./command-line.ts";
import { errno, findStartError, type StartError } from "./errors.ts";
import { releasePid, signalName, takePid } from "./pids.ts";
import { PIPE_CAPACITY, readInputFile, writerTo } from "./stdio.ts";
import type { ProcessReply, ScriptedProcess } from "./types.ts";

export interface SyncRequest extends SpawnRequest {
	stdio: { type: string; fd?: number; input?: ArrayBufferView }[];
	timeout?: number;
	maxBuffer?: number;
	killSignal?: number;
}

/** What Node's native layer returns. Node makes results and errors from it for all three synchronous functions. */
export interface SyncResult {
	error?: number;
	status: number | null;
	signal: string | null;
	output: (Buffer | null)[] | null;
	pid: number;
}

export function inputOf({ stdio }: SyncRequest): Uint8Array[] {
	const input = stdio[0]?.input;
	return input ? [new Uint8Array(input.buffer, input.byteOffset, input.byteLength)] : [];
}

type SyncScript = (program: ScriptedProcess, onInputRead: () => void) => ProcessReply;

const notStarted = (error: StartError): SyncResult => ({
	error: errno(error),
	status: null,
	signal: null,
	output: null,
	pid: 0,
});

/**
 * A program that goes on running meets its timeout at once: nothing could happen during the wait.
 * @param input The `input` option. A file that is given as the input is added to it.
 */
export function runFakeSync(request: SyncRequest, script: SyncScript, input: Uint8Array[] = []): SyncResult {
	const startError = findStartError(request);
	if (startError) return notStarted(startError);
	let isBlocked = Buffer.concat(input).length > PIPE_CAPACITY;
	input.push(readInputFile(request.stdio[0]) ?? Buffer.alloc(0));
	const stdin = new Readable();
	for (const chunk of [...input, null]) stdin.push(chunk);

	const written = request.stdio.map((): Buffer[] => []);
	const writer = (fd: number): Writable =>
		new Writable({
			write(chunk, _encoding, done) {
				written[fd]?.push(chunk);
				done();
			},
		});
	const program = { stdin, stdout: writer(1), stderr: writer(2), signal: new AbortController().signal };
	const reply = script(program, () => {
		isBlocked = false;
	});
	if (reply.missing) return notStarted("ENOENT");
	const { delay = 0 } = reply;
	const isLate = delay > (request.timeout || Infinity);
	if (delay > 0) clocks.current()?.block(Math.min(delay, request.timeout || Infinity));
	const last = isLate ? [] : [reply.stdout, reply.stderr];

	const output = request.stdio.map((entry, fd) => {
		if (fd === 0) return null;
		const bytes = Buffer.concat([...(written[fd] ?? []), Buffer.from(last[fd - 1] ?? "")]);
		writerTo(entry)(bytes);
		return entry.type === "pipe" || entry.type === "overlapped" ? bytes : null;
	});
	const pid = takePid();
	releasePid(pid);
	const size = output.reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
	const overflows = size > (request.maxBuffer || Number.POSITIVE_INFINITY);
	if (overflows || isLate || reply.running) {
		const signal = signalName(request.killSignal ?? 0) ?? "SIGTERM";
		return { error: errno(overflows ? "ENOBUFS" : "ETIMEDOUT"), status: null, signal, output, pid };
	}
	const broken = isBlocked && stdin.readableLength > PIPE_CAPACITY && { error: errno("EPIPE") };
	return { ...broken, status: reply.signal ? null : (reply.code ?? 0), signal: reply.signal ?? null, output, pid };
}
