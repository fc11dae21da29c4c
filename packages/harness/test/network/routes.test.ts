import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as undici from "undici";
import { expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { traceOf } from "../../src/testing/trace.ts";
import { createRoutes } from "../../src/world/network/routes.ts";
import { faultOf, start } from "../support.ts";
import { fetchText, listen, startRunner } from "./support.ts";

test("a route is served, and the call is recorded with its status", async () => {
	const { pi, run } = await startRunner();
	pi.http.on("POST https://api.test/items", { status: 201, json: { id: 1 } });
	const init = { method: "POST", headers: { "X-Api-Key": "hush" }, body: "größe 日本" };

	expect(await run(() => fetchText("https://api.test/items?key=hush", init))).toBe('{"id":1}');

	const headers = expect.objectContaining({ "x-api-key": "hush" });
	expect(pi.http.calls).toEqual([{ method: "POST", url: "https://api.test/items?key=hush", headers, body: init.body }]);
	expect(traceOf(pi.journal)).toContain('http     POST "https://api.test/items?key=***" → 201');
});

test.each([{}, { network: "closed" }, { strict: true }] as const)(
	"with %o, a caught request is a fault",
	async (options) => {
		const { run } = await startRunner(options);
		const fault = await faultOf(run(() => fetch("https://api.test/a?token=hush")));
		expect(fault.code).toBe("request-unscripted");
		expect(fault.message).toBe(
			"fetcher made a request that is not scripted: GET https://api.test/a?token=***\nScripted so far: none.\n" +
				'Script it before the call: pi.http.on("GET https://api.test/a", { json: {} })\n' +
				'Or let it reach the real host: pi.http.allow("api.test")',
		);
	},
);

test("the journal has each response's body as text, up to 64 KB", async () => {
	const { pi, run } = await startRunner();
	const long = "é".repeat(40_000);
	const packed = (encoding, pack, words) => ({ body: pack(words), headers: { "content-encoding": encoding } });
	const cases = [
		[
			{ status: 404, body: "größe" },
			{ status: 404, body: "größe", isCut: false },
		],
		[{ body: `a${long}` }, { body: `a${long.slice(0, 32_767)}`, isCut: true }],
		[packed("gzip", gzipSync, long), { body: long.slice(0, 32_768), isCut: true }],
		[packed("br", brotliCompressSync, "small"), { body: "small", isCut: false }],
	];
	const viaNode = async (url) => text((await once(request(url).end(), "response"))[0]);
	for (const client of [fetchText, viaNode, async (url) => (await undici.request(url)).body.text()]) {
		for (const [reply, entry] of cases) {
			pi.http.on("http://api.test", reply);
			await run(() => client("http://api.test"));
			expect(pi.journal.findLast(({ kind }) => kind === "http")).toMatchObject(entry);
		}
	}
});

test("a server that the test started is reached", async () => {
	needs("real fetch");
	const { url } = await listen();
	const { pi, run } = await startRunner();
	expect(await run(() => fetchText(url))).toBe("real");
	expect(pi.http.calls).toMatchObject([{ url }]);
});

test.each([
	["https://api.test", "GET https://api.test/", true],
	["https://api.test/a", "DELETE https://api.test/a?page=2", true],
	["https://api.test/a", "GET https://api.test/ab", false],
	["https://api.test/a", "GET http://api.test/a", false],
	["post https://API.test:443/ä", "POST https://api.test/%C3%A4", true],
	["POST https://api.test/a", "GET https://api.test/a", false],
	["https://api.test/a?q=b c", "GET https://api.test/a?page=2&q=b+c", true],
	["https://api.test/a?q=b", "GET https://api.test/a?q=c", false],
	[/\/items\/\d+$/g, "GET https://api.test/items/7", true],
])("the route %s, for %s: %s", (route, request, matches) => {
	const [routes, [method, url]] = [createRoutes(), request.split(" ")];
	routes.on(route, {});
	for (const _ of [1, 2]) expect(routes.planFor(method, new URL(url)) !== undefined).toBe(matches);
});

test("the latest route wins, and setup scripts start-up", async () => {
	const seen: string[] = [];
	await start({
		extensions: [async () => void seen.push(await fetchText("https://api.test"))],
		setup({ http }) {
			for (const body of ["first", "second"]) http.on("https://api.test", { body });
		},
	});
	expect(seen).toEqual(["second"]);
});

test("a bad route, host or reply is refused at once", async () => {
	const { http } = await start();
	for (const route of ["/items", "api.test", "FETCH https://api.test", "wss://api.test", undefined]) {
		expect(() => http.on(route, {})).toThrow("http.on takes a URL");
	}
	for (const host of ["https://api.test", "*.test", "", undefined]) {
		expect(() => http.allow(host)).toThrow("http.allow takes a host");
	}
	const replies = [
		{ statusCode: 404 },
		{ status: 99 },
		{ json: 1, body: "" },
		{ hang: true, status: 200 },
		"a",
		new Response(),
	];
	for (const reply of replies) expect(() => http.on("https://api.test", reply)).toThrow("is not an HTTP reply");
});

test.each([() => expect.unreachable(), () => undefined])(
	"a handler that fails is the test's fault",
	async (handler) => {
		const { pi, run } = await startRunner();
		pi.http.on("https://api.test", handler);
		expect((await faultOf(run(() => fetch("https://api.test")))).code).toBe("script-invalid");
	},
);

test.each(["open", "closed"] as const)("settle() waits for a request, which is recorded (%s)", async (network) => {
	needs("real fetch");
	const { url } = await listen((_, response) => setTimeout(() => response.end("late"), 50));
	const { pi, run } = await startRunner({ network });
	const seen: string[] = [];
	const viaNode = async () => text((await once(request(url, { method: "PUT" }).end("é"), "response"))[0]);

	for (const client of [() => fetchText(url, { method: "PUT", body: "é" }), viaNode]) {
		await run(() => void client().then((answer) => seen.push(answer)));
		await pi.settle();
		expect(seen.splice(0)).toEqual(["late"]);
	}
	expect(pi.http.calls).toMatchObject(Array(2).fill({ method: "PUT", url, body: "é" }));
});
