import { once } from "node:events";
import http from "node:http";
import { expect, test } from "vitest";
import { listen, startRunner } from "./support.ts";

test("a request whose target is no URL, such as OPTIONS *, doesn't fail dispose", async () => {
	const { port } = await listen();
	const { pi, run } = await startRunner();
	const status = await run(async () => {
		const request = http.request({ host: "127.0.0.1", port, method: "OPTIONS", path: "*", agent: false });
		const [response] = await once(request.end(), "response");
		return response.resume().statusCode;
	});
	expect(status).toBe(200);
	expect(pi.http.calls).toMatchObject([{ method: "OPTIONS", url: "*" }]);
	await expect(pi.dispose()).resolves.toBeUndefined();
});
