/** One HTTP request that Pi or an extension made. */
export interface HttpCall {
	readonly method: string;
	readonly url: string;
	/** By name in lower case. */
	readonly headers: Readonly<Record<string, string>>;
	/** What has been sent so far, as text. */
	readonly body: string;
}

export interface HttpEntry {
	readonly kind: "http";
	readonly call: HttpCall;
	/** The response's status. It is missing while there is no response, and if none came. */
	readonly status?: number;
	/** The response's body so far, unpacked and as text, up to 64 KB. It is missing when `status` is. */
	readonly body?: string;
	/** Whether the body was longer than that. */
	readonly isCut?: boolean;
}

/** What a scripted server does. `{}` is an empty response with the status 200. */
export interface HttpReply {
	/** Default 200. */
	status?: number;
	headers?: Readonly<Record<string, string>>;
	/** A value to send as `application/json`, in place of `body`. */
	json?: unknown;
	body?: string | Uint8Array;
	/** Milliseconds before the response. They pass in real time, or by `pi.clock.advance`. */
	delay?: number;
	/** The server never answers, so the request ends only by its own timeout or abort signal. */
	hang?: boolean;
	/** Nothing listens there: `ECONNREFUSED`. */
	refused?: boolean;
}

/** Plays a server. It is the test's own code. `request.signal` is aborted when the client hangs up. */
export type HttpHandler = (request: Request) => Response | HttpReply | Promise<Response | HttpReply>;

/** The HTTP requests of one instance. One that is neither scripted nor allowed is a fault. */
export interface Http {
	/**
	 * Scripts a route for any number of requests. The latest `on` or `allow` that matches wins.
	 * @param route A URL, optionally after a method, whose query is ignored unless it has one. Or a RegExp, which is
	 * tested against the whole URL.
	 */
	on(route: string | RegExp, reply: HttpReply | HttpHandler): void;
	/** Lets requests, connections and look-ups reach the real host, such as `"example.com"` or `"localhost:11434"`. */
	allow(host: string): void;
	/** Every request so far, scripted or not. */
	readonly calls: readonly HttpCall[];
}
