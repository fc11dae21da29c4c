import { Readable } from "node:stream";
import type { SpawnRequest } from "./command-line.ts";
import { errno } from "./errno.ts";
import { releasePid, signalName, takePid } from "./pids.ts";
import { writerTo } from "./stdio.ts";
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

/** A program that goes on running meets its timeout at once: nothing could happen during the wait. */
export function runFakeSync(request: SyncRequest, script: (program: ScriptedProcess) => ProcessReply): SyncResult {
	const written = request.stdio.map((): Buffer[] => []);
	const writer = (fd: number) => ({
		write: (chunk: string | Uint8Array) => void written[fd]?.push(Buffer.from(chunk)),
	});
	const program = {
		stdin: Readable.from(inputOf(request), { objectMode: false }),
		stdout: writer(1),
		stderr: writer(2),
		signal: new AbortController().signal,
	};
	const { stdout = "", stderr = "", code = 0, missing, running } = script(program);
	if (missing) return { error: errno("ENOENT"), status: null, signal: null, output: null, pid: 0 };
	program.stdout.write(stdout);
	program.stderr.write(stderr);

	const output = request.stdio.map(({ type, fd }, index) => {
		const bytes = Buffer.concat(written[index] ?? []);
		if (index > 0 && fd !== undefined) writerTo(fd)(bytes);
		return index > 0 && (type === "pipe" || type === "overlapped") ? bytes : null;
	});
	const pid = takePid();
	releasePid(pid);
	const size = output.reduce((sum, bytes) => sum + (bytes?.length ?? 0), 0);
	const overflows = size > (request.maxBuffer || Number.POSITIVE_INFINITY);
	if (!overflows && !running) return { status: code, signal: null, output, pid };
	const signal = signalName(request.killSignal ?? 0) ?? "SIGTERM";
	return { error: errno(overflows ? "ENOBUFS" : "ETIMEDOUT"), status: null, signal, output, pid };
}
