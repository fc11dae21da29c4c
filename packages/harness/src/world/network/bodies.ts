import { runOutsideScope } from "@pi-testkit/fs/internal";

/** Copies a request's body to `call` as it arrives. Resolves when it has ended or broken off. */
export async function recordBody(request: Request, call: { body: string }): Promise<void> {
	const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
	try {
		for await (const chunk of request.clone().body ?? []) call.body += decoder.decode(chunk, { stream: true });
	} catch {
		// The client gave up, and knows that.
	}
	call.body += decoder.decode();
}

/**
 * A scripted response as a server would send it: the headers at once, then the body in chunks, so that the client can
 * tell a stream that breaks from one that ends. The stream's callbacks are the test's own code.
 */
export function onTheWire(response: Response, onEnd: () => void): Response {
	const { status, statusText } = response;
	const headers = new Headers(response.headers);
	// A connection that is kept would serve the next instance too.
	headers.set("connection", "close");
	const reader = response.body?.getReader();
	if (!reader) {
		onEnd();
		return new Response(null, { status, statusText, headers });
	}
	if (!headers.has("content-length")) headers.set("transfer-encoding", "chunked");
	reader.closed.then(onEnd, onEnd);
	const source: ConstructorParameters<typeof ReadableStream<Uint8Array>>[0] = {
		// The library holds the headers back until the first chunk.
		start: (stream) => stream.enqueue(new Uint8Array()),
		async pull(stream) {
			const { done, value } = await runOutsideScope(() => reader.read());
			if (done) stream.close();
			else stream.enqueue(value);
		},
		cancel: (reason) => runOutsideScope(() => reader.cancel(reason)),
	};
	return new Response(new ReadableStream(source, { highWaterMark: 0 }), { status, statusText, headers });
}
