import { expect, test } from "vitest";
import { traceOf } from "../../src/testing/trace.ts";
import { faultOf } from "../support.ts";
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

test.each([{ network: "closed" }, { strict: true }] as const)(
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

test("a server that the test started is reached", async () => {
	const { url } = await listen();
	const { pi, run } = await startRunner({ network: "closed" });
	expect(await run(() => fetchText(url))).toBe("real");
	expect(pi.http.calls).toMatchObject([{ url }]);
});
