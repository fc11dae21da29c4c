import { runOutsideScope } from "@pi-testkit/fs/internal";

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
