import zlib from "node:zlib";
import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { HttpEntry } from "./types.ts";

type Body = ReadableStream<Uint8Array>;

/**
 * The same bytes, from a stream whose callbacks are the test's own code.
 * @param first Chunks that go before them.
 */
export function readOutsideScope(body: Body, first: Uint8Array[] = []): Body {
	const reader = body.getReader();
	const source: ConstructorParameters<typeof ReadableStream<Uint8Array>>[0] = {
		start(stream) {
			for (const chunk of first) stream.enqueue(chunk);
		},
		async pull(stream) {
			const { done, value } = await runOutsideScope(() => reader.read());
			if (done) stream.close();
			else stream.enqueue(value);
		},
		cancel: (reason) => runOutsideScope(() => reader.cancel(reason)),
	};
	return new ReadableStream(source, { highWaterMark: 0 });
}

/**
 * A scripted response as a server would send it: the headers at once, then the body in chunks, so that the client can
 * tell a stream that breaks from one that ends.
 */
export function onTheWire({ status, statusText, body, headers: given }: Response): Response {
	const headers = new Headers(given);
	// A connection that is kept would serve the next instance too.
	headers.set("connection", "close");
	if (body && !headers.has("content-length")) headers.set("transfer-encoding", "chunked");
	// The library holds the headers back until the first chunk.
	return new Response(body && readOutsideScope(body, [new Uint8Array()]), { status, statusText, headers });
}

const MAX_RECORDED_BYTES = 64 * 1024;
/** A small body can unpack to any size. One that unpacks to more than this is left out. */
const UNPACKING = { maxOutputLength: 16 * 1024 * 1024 };

/** By `content-encoding`. Each takes a body whose end is missing. */
const UNPACKERS: Record<string, (bytes: Buffer) => Buffer> = {
	gzip: (bytes) => zlib.unzipSync(bytes, { ...UNPACKING, finishFlush: zlib.constants.Z_SYNC_FLUSH }),
	deflate: (bytes) => zlib.unzipSync(bytes, { ...UNPACKING, finishFlush: zlib.constants.Z_SYNC_FLUSH }),
	br: (bytes) => zlib.brotliDecompressSync(bytes, { ...UNPACKING, finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH }),
	zstd: (bytes) => zlib.zstdDecompressSync(bytes, { ...UNPACKING, finishFlush: zlib.constants.ZSTD_e_flush }),
};

/** Gives `entry` its `body` and `isCut`, and returns what takes each chunk of the response. */
export function recordBody(entry: HttpEntry, encoding = ""): (chunk: Uint8Array) => void {
	const chunks: Buffer[] = [];
	let size = 0;
	function read(): Pick<HttpEntry, "body" | "isCut"> {
		try {
			const bytes = UNPACKERS[encoding.toLowerCase()]?.(Buffer.concat(chunks)) ?? Buffer.concat(chunks);
			const body = new TextDecoder().decode(bytes.subarray(0, MAX_RECORDED_BYTES), { stream: true });
			return { body, isCut: Math.max(size, bytes.length) > MAX_RECORDED_BYTES };
		} catch {
			return { body: "", isCut: size > 0 };
		}
	}
	for (const field of ["body", "isCut"] as const) {
		Object.defineProperty(entry, field, { get: () => read()[field], enumerable: true, configurable: true });
	}
	return (chunk) => {
		if (size < MAX_RECORDED_BYTES) chunks.push(Buffer.from(chunk.subarray(0, MAX_RECORDED_BYTES - size)));
		size += chunk.length;
	};
}
