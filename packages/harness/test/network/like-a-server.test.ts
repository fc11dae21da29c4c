/** Each client does the same against a scripted route and against a real server, and must see the same. */
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import * as undici from "undici";
import { expect, test, vi } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import type { HttpHandler } from "../../src/index.ts";
import { fetchText, listen, startRunner } from "./support.ts";

const bytes = (words: string) => new TextEncoder().encode(words);
const get = async (client, url: string, options = {}) => (await once(client.get(url, options), "response"))[0];
const never = () => new Promise<never>(() => {});
const stream = (start: (stream: ReadableStreamDefaultController) => unknown) =>
	new Response(new ReadableStream({ start }));
const echo: HttpHandler = async (request) => new Response(await request.text());

async function listenAs(handler: HttpHandler) {
	return listen(async (incoming, outgoing) => {
		const { method, url } = incoming;
		const body = method === "POST" ? await text(incoming) : undefined;
		const response = (await handler(new Request(`http://real.test${url}`, { method, body }))) as Response;
		outgoing.writeHead(response.status, [...response.headers].flat()).flushHeaders();
		try {
			for await (const chunk of response.body ?? []) outgoing.write(chunk);
			outgoing.end();
		} catch {
			outgoing.destroy();
		}
	});
}

const broken: HttpHandler = () =>
	stream((body) => {
		body.enqueue(bytes("half"));
		setTimeout(() => body.error(new Error("gone")), 20);
	});

const CASES: Record<string, [HttpHandler, (url: string) => Promise<unknown>, unknown]> = {
	"a timeout signal": [never, (url) => fetch(url, { signal: AbortSignal.timeout(20) }), "TimeoutError"],
	"node:http's timeout": [
		never,
		async (url) => {
			const request = http.get(url, { timeout: 20 });
			await once(request, "timeout");
			return once(request.destroy(), "close");
		},
		"ECONNRESET",
	],
	"undici's timeout": [never, (url) => undici.request(url, { headersTimeout: 20 }), "UND_ERR_HEADERS_TIMEOUT"],
	"headers before any body": [
		() => stream(() => {}),
		async (url) => (await fetch(url)).body?.cancel().then(() => "cancelled"),
		"cancelled",
	],
	"an abort in the body": [
		() => stream((body) => body.enqueue(bytes("a"))),
		async (url) => {
			const aborter = new AbortController();
			const reader = (await fetch(url, { signal: aborter.signal })).body.getReader();
			await reader.read();
			aborter.abort();
			return reader.read();
		},
		"AbortError",
	],
	"a broken body, for fetch": [broken, fetchText, "TypeError"],
	"a broken body, for node:http": [broken, async (url) => text(await get(http, url)), "ECONNRESET"],
	"a streamed upload": [
		echo,
		(url) => fetchText(url, { method: "POST", duplex: "half", body: ReadableStream.from(["a", "é"].map(bytes)) }),
		"aé",
	],
	"a request that is written late": [
		echo,
		async (url) => {
			const request = http.request(url, { method: "POST" });
			await sleep(20);
			return text((await once(request.end("late"), "response"))[0]);
		},
		"late",
	],
	"a large body": [echo, async (url) => (await fetchText(url, { method: "POST", body: "é".repeat(1e6) })).length, 1e6],
	"a redirect": [
		({ url }) =>
			url.endsWith("/b") ? new Response("b") : new Response(null, { status: 302, headers: { location: "/b" } }),
		fetchText,
		"b",
	],
	gzip: [() => new Response(gzipSync("small"), { headers: { "content-encoding": "gzip" } }), fetchText, "small"],
	HEAD: [() => new Response("unsent"), (url) => fetchText(url, { method: "HEAD" }), ""],
	"no content": [() => new Response(null, { status: 204 }), async (url) => (await fetch(url)).status, 204],
	"two cookies": [
		() => new Response("", { headers: ["a=1", "b=2"].map((cookie) => ["set-cookie", cookie]) }),
		async (url) => (await fetch(url)).headers.getSetCookie(),
		["a=1", "b=2"],
	],
};

test.each(Object.entries(CASES))("%s", async (_, [handler, client, expected]) => {
	const outcome = (url: string) =>
		client(url).catch((error) => (typeof error.code === "string" ? error.code : error.name));
	const { pi, run } = await startRunner();
	pi.http.on(/api\.test/, handler);

	expect(await run(() => outcome("http://api.test/"))).toEqual(expected);
	await pi.dispose();
	needs("real fetch");
	expect(await outcome((await listenAs(handler)).url)).toEqual(expected);
});

const CLIENTS: Record<string, (url: string) => Promise<string>> = {
	fetch: fetchText,
	"node:https": async (url) => text(await get(https, url)),
	"node:https with its own agent": async (url) => text(await get(https, url, { agent: new https.Agent() })),
	"undici.request": async (url) => (await undici.request(url)).body.text(),
	"undici.fetch with its own agent": async (url) =>
		(await undici.fetch(url, { dispatcher: new undici.Agent() })).text(),
	"undici behind a proxy": async (url) =>
		(await undici.fetch(url, { dispatcher: new undici.ProxyAgent("http://proxy.test:3128") })).text(),
};

test.each(Object.entries(CLIENTS))("%s is served, refused and caught", async (_, client) => {
	const { pi, run } = await startRunner({ allowFaults: ["request-unscripted"] });
	pi.http.on("https://api.test/a", { body: "served" });
	pi.http.on("https://api.test/down", { refused: true });
	const code = (url: string) => client(url).catch((error) => (error.cause ?? error).code);

	expect(await run(() => client("https://api.test/a"))).toBe("served");
	expect(await run(() => code("https://api.test/down"))).toBe("ECONNREFUSED");
	expect(pi.errors).toEqual([]);
	expect(await run(() => code("https://api.test/b"))).toBe("ECONNREFUSED");
	expect(pi.errors).toMatchObject([{ message: expect.stringContaining("GET https://api.test/b") }]);
	expect(pi.http.calls.map(({ url }) => url)).toEqual(["a", "down", "b"].map((path) => `https://api.test/${path}`));
});

test("a handler and its stream are the test's code, and the client's callbacks the extension's", async () => {
	const { pi, run } = await startRunner({ env: { WHO: "extension" } });
	const who = () => process.env.WHO ?? "test";
	async function* body(first: string) {
		yield bytes(`${first} `);
		await sleep(1);
		yield bytes(who());
	}
	pi.http.on("http://api.test", () => new Response(ReadableStream.from(body(who()))));

	expect(await run(async () => `${await text(await get(http, "http://api.test"))} ${who()}`)).toBe(
		"test test extension",
	);
});

test("a handler learns that the client hung up, and so does one that is still going at dispose()", async () => {
	const { pi, run } = await startRunner();
	const signals: AbortSignal[] = [];
	const aborter = new AbortController();
	pi.http.on("https://api.test", ({ signal }) => {
		signals.push(signal);
		aborter.abort();
		return { hang: true };
	});

	await run(() => fetch("https://api.test", { signal: aborter.signal }));
	await run(() => void fetch("https://api.test").catch(() => {}));
	await pi.settle();
	expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);

	await pi.dispose();
	await vi.waitFor(() => expect(signals[1].aborted).toBe(true));
});

test("requests work under fake timers", async ({ onTestFinished }) => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const { pi, run } = await startRunner();
	pi.http.on("https://api.test", { body: "served" });

	for (const client of [fetchText, fetchText, CLIENTS["node:https"], CLIENTS["undici.request"]]) {
		expect(await run(() => client("https://api.test"))).toBe("served");
	}
});
