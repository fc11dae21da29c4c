/** Makes a child process's HTTP requests in its parent's instance, where `pi.http` serves them. */

interface HttpMessage {
	readonly headers: [string, string][];
	readonly body: Uint8Array;
}

export type SentRequest = HttpMessage & Pick<Request, "url" | "method">;
export type SentResponse = HttpMessage & Pick<Response, "status">;

/** The body is sent on whole and decoded, so these no longer describe it. */
const TRANSPORT_HEADERS = /^(content-(encoding|length)|transfer-encoding|connection|host)$/;

async function pack(message: Request | Response): Promise<HttpMessage> {
	const headers = [...message.headers].filter(([name]) => !TRANSPORT_HEADERS.test(name));
	return { headers, body: new Uint8Array(await message.arrayBuffer()) };
}

const unpack = ({ body }: HttpMessage): Buffer<ArrayBuffer> | null => (body.length > 0 ? Buffer.from(body) : null);

/** In the child. */
export async function forward(request: Request, send: (sent: SentRequest) => Promise<SentResponse>): Promise<Response> {
	try {
		const response = await send({ url: request.url, method: request.method, ...(await pack(request)) });
		return new Response(unpack(response), response);
	} catch {
		return Response.error();
	}
}

/** In the parent. */
export async function fetchFor(sent: SentRequest): Promise<SentResponse> {
	const response = await fetch(sent.url, { ...sent, body: unpack(sent), redirect: "manual" });
	return { status: response.status, ...(await pack(response)) };
}
