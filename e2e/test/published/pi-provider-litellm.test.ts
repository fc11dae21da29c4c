import { type FakePiOptions, httpError, say, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";

const options: FakePiOptions = {
	packages: ["node_modules/pi-provider-litellm"],
	model: "litellm/team-chat",
	// The package asks its proxy for models only if Pi is online.
	env: { LITELLM_BASE_URL: "https://proxy.test", LITELLM_API_KEY: "key", PI_OFFLINE: undefined },
	files: { "notes.md": "Ship on Friday" },
	settings: { retry: { baseDelayMs: 1 } },
	setup({ http }) {
		http.on(/proxy\.test\/(claude-code|v1\/skills)/, { status: 404 });
		const data = ["team-chat", "team-fast"].map((model_name) => ({ model_name, model_info: { mode: "chat" } }));
		http.on("GET https://proxy.test/model/info", { json: { data } });
	},
};

test("lists its models", async ({ createPi }) => {
	const pi = await createPi(options);

	const models = pi.ctx.modelRegistry.getAvailable().filter(({ provider }) => provider === "litellm");

	expect(models.map(({ id }) => id)).toEqual(["team-chat", "team-fast"]);
});

test("runs a tool call", async ({ createPi }) => {
	const pi = await createPi(options);

	const run = await pi.prompt("When do we ship?", [toolCall("read", { path: "notes.md" }), say("On Friday.")]);

	expect(run).toMatchObject({ text: "On Friday.", toolResults: [{ text: "Ship on Friday" }] });
	expect(run.requests[1]?.wire).toMatchObject({
		url: "https://proxy.test/v1/chat/completions",
		headers: { authorization: "Bearer key", "x-litellm-session-id": pi.ctx.sessionManager.getSessionId() },
	});
});

test("retries after a 429", async ({ createPi }) => {
	const pi = await createPi(options);

	const run = await pi.prompt("Hello", [httpError(429), say("Hi")]);

	expect(run.text).toBe("Hi");
	expect(run.requests).toHaveLength(2);
});
