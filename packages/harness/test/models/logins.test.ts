import { describe, expect, test } from "vitest";
import { say } from "../../src/index.ts";
import { loadHost } from "../../src/internal.ts";
import { faultOf, start } from "../support.ts";

const { ai } = await loadHost();
const context = { messages: [{ role: "user", content: "Hello", timestamp: 0 }] };
const KINDS = ["key", "headers", "none", "address", "variables"];

const ASKS = {
	registry: ({ modelRegistry, model }) => modelRegistry.complete(model, context),
	async whole({ modelRegistry, model }) {
		const { baseUrl = model.baseUrl, ...auth } = await modelRegistry.getApiKeyAndHeaders(model);
		return ai.complete({ ...model, baseUrl }, context, auth);
	},
	async keyOnly({ modelRegistry, model }) {
		return ai.complete(model, context, { apiKey: (await modelRegistry.getApiKeyAndHeaders(model)).apiKey });
	},
	bare: ({ model }) => ai.complete(model, context),
};

async function ask(how, options) {
	const asker = (pi) =>
		pi.registerCommand("ask", { handler: async (_, ctx) => ctx.ui.notify((await how(ctx)).stopReason) });
	const pi = await start({ extensions: [asker], ...options });
	await pi.command("/ask", [say("Hi")]);
	expect(pi.ui.notifications).toMatchObject([{ message: "stop" }]);
	return pi.journal.find(({ kind }) => kind === "request");
}

describe.each(KINDS)("under the login %s", (login) => {
	test("a run and a compaction work", async () => {
		const pi = await start({ login });
		await pi.prompt("Hello", [say("Hi")]);
		pi.model.reply(say("A summary."));
		await pi.session.compact();
		expect(pi.journal.flatMap(({ requester }) => requester ?? [])).toEqual(["agent", "compaction"]);
	});

	test("a request that carries all of it passes, and the journal has it", async () => {
		const [viaPi, byHand] = [await ask(ASKS.registry, { login }), await ask(ASKS.whole, { login })];
		expect(viaPi).toMatchObject({ requester: "extension", extension: "<inline:asker>", sentWith: byHand.sentWith });
		expect(viaPi.sentWith).toMatchObject(
			{
				key: { apiKey: "scripted" },
				headers: { apiKey: undefined, headers: { authorization: "Bearer scripted" } },
				none: { apiKey: undefined },
				address: { url: "https://login.test/v1" },
				variables: { env: { SCRIPTED_ACCOUNT: "account" } },
			}[login],
		);
	});
});

test.each([
	["bare", "key", "apiKey"],
	["keyOnly", "headers", "headers"],
	["keyOnly", "address", "baseUrl"],
	["keyOnly", "variables", "env"],
	["keyOnly", { apiKey: "k", headers: { "X-Team": "blue" } }, "headers"],
])("a request that is %s is refused under the login %j", async (how, login, part) => {
	expect(await faultOf(ask(ASKS[how], { login }))).toMatchObject({
		code: "request-invalid",
		message: expect.stringContaining(`asker makes Pi send a request with the login's ${part} left out`),
	});
});

test("a real provider takes the login too", async () => {
	const model = "anthropic/claude-haiku-4-5";
	const { sentWith } = await ask(ASKS.whole, { model, login: "headers" });
	expect([sentWith.headers.authorization, sentWith.headers["x-api-key"]]).toEqual(["Bearer scripted", undefined]);
	expect((await ask(ASKS.registry, { model, login: "address" })).sentWith.url).toContain("https://login.test/");
	expect(await faultOf(ask(ASKS.keyOnly, { model, login: "address" }))).toMatchObject({ code: "request-invalid" });
});

test("a ChatGPT sign-in needs no option", async () => {
	const model = `openai-codex/${ai.getModels("openai-codex")[0].id}`;
	const run = await (await start({ model })).prompt("Hello", [say("Hi")]);
	expect(run).toMatchObject({ text: "Hi", requests: [{ wire: { headers: { "chatgpt-account-id": "scripted" } } }] });
	expect((await ask(ASKS.whole, { model })).sentWith.url).toBe("https://chatgpt.com/backend-api/codex/responses");
});

test("pi-ai's complete() goes through a provider's own wrapper", async () => {
	const model = `cloudflare-workers-ai/${ai.getModels("cloudflare-workers-ai")[0].id}`;
	const { sentWith } = await ask(ASKS.whole, { model, env: { CLOUDFLARE_ACCOUNT_ID: "acct" } });
	expect(sentWith.url).toContain("/accounts/acct/");
});

test("a virtual model may route to a real provider", async () => {
	const router = (pi) =>
		pi.registerVirtualModel({
			provider: "router",
			id: "auto",
			name: "Auto",
			route: (_, ctx) => ({ model: ctx.modelRegistry.find("anthropic", "claude-haiku-4-5"), thinkingLevel: "off" }),
		});
	const run = await (await start({ extensions: [router], model: "router/auto" })).prompt("Hello", [say("Hi")]);
	expect(run).toMatchObject({ text: "Hi", requests: [{ model: "anthropic/claude-haiku-4-5" }] });
});
