import { once } from "node:events";
import https from "node:https";
import { text } from "node:stream/consumers";
import { delay, HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { say } from "../../src/index.ts";
import { faultOf } from "../support.ts";
import { fetchText, startRunner } from "./support.ts";

const token = () => process.env.CI_TOKEN;
const server = setupServer(
	http.get("https://ci.test/token", () => HttpResponse.text(token())),
	http.get("https://ci.test/slow", () => delay(1500)),
);
beforeAll(() => {
	vi.stubEnv("CI_TOKEN", "test's");
	server.listen({ onUnhandledFrame: "bypass" });
});
afterAll(() => {
	server.close();
	vi.unstubAllEnvs();
});

const NETWORKS = ["open", undefined] as const;

test.each(NETWORKS)("a handler sees the test's variables, and the client its own (%s)", async (network) => {
	const { run } = await startRunner({ network, env: { CI_TOKEN: "extension's" } });
	const viaNode = async (url: string) => text((await once(https.get(url), "response"))[0]);

	for (const client of [fetchText, viaNode]) {
		expect(await run(async () => [await client("https://ci.test/token"), token()])).toEqual(["test's", "extension's"]);
	}
});

test.each(NETWORKS)("a handler's timer is no leak of the extension's (%s)", async (network) => {
	const { pi, run } = await startRunner({ network });
	const error = await run(() => fetch("https://ci.test/slow", { signal: AbortSignal.timeout(50) }));
	await pi.dispose();
	expect(error).toMatchObject({ name: "TimeoutError" });
	expect(pi.errors).toEqual([]);
});

test("a route comes before msw, and what msw lets by is a fault", async () => {
	const { pi, run } = await startRunner();
	pi.http.on("https://ci.test/token", { body: "scripted" });

	expect(await run(() => fetchText("https://ci.test/token"))).toBe("scripted");
	expect((await faultOf(run(() => fetch("https://ci.test/other")))).message).toContain("GET https://ci.test/other");
});

test("an extension's own request to a provider is msw's, although a step is queued", async () => {
	server.use(http.post("https://api.anthropic.com/*", () => HttpResponse.text("from msw", { status: 400 })));
	const { pi, run } = await startRunner({ env: { ANTHROPIC_API_KEY: "key" } });
	const { modelRegistry } = pi.ctx;
	const messages = [{ role: "user", content: "Hi", timestamp: 0 }];
	pi.model.reply(say("For the agent"));

	const reply = await run(() =>
		modelRegistry.complete(modelRegistry.find("anthropic", "claude-haiku-4-5"), { messages }),
	);

	expect(reply.errorMessage).toContain("from msw");
	expect((await pi.prompt("Hello")).text).toBe("For the agent");
});
