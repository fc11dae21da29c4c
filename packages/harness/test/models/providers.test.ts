import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { createFakePi, cutOff, httpError, say, toolCall } from "../../src/index.ts";
import { loadHost } from "../../src/internal.ts";
import { faultOf, start, textResult, tool } from "../support.ts";
import { APIS, acme, CODEX, eventsOf, isBefore, NO_RETRY, QUICK_RETRY, replies } from "./support.ts";

const files = { "notes.md": "Ship on Friday" };
const read = toolCall("read", { path: "notes.md" }, { thinking: "Look first" });
const question = { messages: [{ role: "user", content: "Title?", timestamp: 0 }] };
const { ai } = await loadHost();
const firstOf = (provider: string) => `${provider}/${ai.getModels(provider)[0].id}`;

describe.each(APIS)("a provider on %s", (api) => {
	const options = { extensions: [acme({ api })], model: "acme/m", files, settings: QUICK_RETRY };

	test("runs a tool call, and sends its result back", async () => {
		const pi = await start(options);
		const run = await pi.prompt("When?", [read, say("Friday")]);
		expect(run).toMatchObject({ text: "Friday", toolResults: [{ text: "Ship on Friday" }] });
		expect(run.requests[1]).toMatchObject({ model: "acme/m", wire: { url: expect.stringContaining("acme.test") } });
		expect(JSON.stringify(run.requests[1].wire.body)).toContain("Ship on Friday");
		expect(await pi.callTool("read", { path: "notes.md" })).toMatchObject({ text: "Ship on Friday" });
	});

	test("is asked again after a refusal and after a cut stream", async () => {
		const pi = await start(options);
		const run = await pi.prompt("When?", [httpError(api === CODEX ? 503 : 429), cutOff(read), say("Friday")]);
		expect(run).toMatchObject({ text: "Friday", toolResults: [] });
	});

	test("is aborted while a step waits", async () => {
		const pi = await start(options);
		const asked = Promise.withResolvers<void>();
		const run = pi.prompt("When?", [() => new Promise(() => asked.resolve())]);
		await asked.promise;
		await pi.session.abort();
		await run;
		expect(replies(pi)).toMatchObject([{ stopReason: "aborted" }]);
	});
});

test.each(["anthropic/claude-haiku-4-5", firstOf("openai"), "google/gemini-2.5-flash", firstOf("groq")])(
	"%s needs no key",
	async (model) => {
		const pi = await start({ model, files, strict: true });
		const run = await pi.prompt("When?", [read, say("Friday")]);
		expect(run).toMatchObject({ text: "Friday", requests: [{ model }, { model }] });
		expect(pi.fs.exists("~/.pi/agent/auth.json")).toBe(false);
	},
);

test("the provider's events fire, and what their handlers change is sent", async () => {
	const seen = [];
	function tagger(pi) {
		pi.on("before_provider_request", ({ payload }) => ({ ...payload, user: "ada" }));
		pi.on("before_provider_headers", ({ headers }) => void Object.assign(headers, { "X-Team": "blue" }));
		pi.on("provider_stream_event", ({ data }) => void seen.push(data.choices[0]?.delta.content));
	}
	const pi = await start({ extensions: [acme({ apiKey: "own-key" }), tagger], model: "acme/m" });
	const { requests } = await pi.prompt("Hello", [say("Hi")]);
	expect(requests[0].wire).toMatchObject({
		url: "https://acme.test/v1/chat/completions",
		headers: { authorization: "Bearer own-key", "x-team": "blue" },
		body: { model: "m", user: "ada" },
	});
	expect(seen).toContain("Hi");
});

// Before 1.6.1, Pi's clients fire the event only for a success.
test.skipIf(isBefore("1.6.1")).each([undefined, "acme/m"])(
	"a refusal reaches after_provider_response with the model %s",
	async (model) => {
		const pi = await start({ extensions: [acme()], model, settings: NO_RETRY, strict: true });
		await pi.prompt("Hello", [httpError(429, { headers: { "Retry-After": "7" } })]);
		expect(eventsOf(pi, "after_provider_response")).toMatchObject([{ status: 429, headers: { "retry-after": "7" } }]);
	},
);

test("a streamSimple that wraps one of Pi's clients is served", async () => {
	const streamSimple = (model, context, options) =>
		ai.anthropicMessagesApi().streamSimple({ ...model, api: "anthropic-messages" }, context, options);
	const pi = await start({ extensions: [acme({ api: "acme-api", streamSimple })], model: "acme/m" });
	expect(await pi.prompt("Hello", [say("Hi")])).toMatchObject({ text: "Hi", requests: [{ model: "acme/m" }] });
});

test("an extension's own requests and a compaction take the queue", async () => {
	const titles = [];
	const titler = (pi) =>
		pi.on("before_agent_start", async (_, { model, modelRegistry }) => {
			const { apiKey } = await modelRegistry.getApiKeyAndHeaders(model);
			titles.push(await modelRegistry.complete(model, question), await ai.complete(model, question, { apiKey }));
		});
	const pi = await start({ extensions: [titler], model: "anthropic/claude-haiku-4-5" });
	pi.model.reply(say("One"), say("Two"));
	expect((await pi.prompt("Hello", [say("Hi")])).text).toBe("Hi");
	expect(titles.map(({ content }) => content[0].text)).toEqual(["One", "Two"]);
	pi.model.reply(say("A summary"));
	await pi.session.compact();
	expect(pi.session.entries.at(-1).summary).toContain("A summary");
});

test("a script follows a switch to a real provider", async () => {
	const pi = await start({ extensions: [acme({ apiKey: "key" })] });
	await pi.api.setModel(pi.ctx.modelRegistry.find("acme", "m"));
	expect(await pi.prompt("Hello", [say("Hi")])).toMatchObject({ text: "Hi", requests: [{ wire: {} }] });
});

test("without steps, a provider still reaches the test's own server", async () => {
	needs("real fetch");
	const server = createServer((_, response) => response.writeHead(400).end("from my server"));
	await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
	onTestFinished(() => void server.close());
	const baseUrl = `http://127.0.0.1:${server.address().port}`;
	const settings = { defaultProvider: "acme", defaultModel: "m" };
	const pi = await start({ extensions: [acme({ apiKey: "key", baseUrl })], settings });
	await pi.prompt("Hello");
	expect(replies(pi)[0].errorMessage).toContain("from my server");
});

test("instances that run at once keep to their own scripts", async () => {
	const names = Array.from({ length: 24 }, (_, index) => `answer ${index}`);
	const texts = names.map(async (name, index) => {
		const pi = await start({ extensions: [acme({ api: APIS[index % 4] })], model: "acme/m", files });
		return (await pi.prompt(name, [read, ({ messages }) => say(`${messages[0].content[0].text}, ${name}`)])).text;
	});
	expect(await Promise.all(texts)).toEqual(names.map((name) => `${name}, ${name}`));
});

test("models replaces the extension's own provider, also after a reload", async () => {
	const pi = await start({ extensions: [acme({ apiKey: "key" })], models: ["acme/m"], network: "closed" });
	for (const text of ["Before", "After"]) {
		expect((await pi.prompt("Hello", [say(text)])).text).toBe(text);
		await pi.session.reload();
	}
	expect(pi.http.calls).toEqual([]);
});

test("model chooses among the scripted ones", async () => {
	const pi = await start({ models: ["small", "big"], model: "scripted/big" });
	expect((await pi.prompt("Hello", [say("Hi")])).requests[0].model).toBe("scripted/big");
});

describe("faults", () => {
	test("an unknown model is not found", async () => {
		const fault = await faultOf(createFakePi({ extensions: [acme()], model: "acme/n" }));
		expect(fault).toMatchObject({ code: "not-found", message: expect.stringContaining("acme/m") });
	});

	test("a default model that doesn't exist is a fault under strict", async () => {
		const settings = { defaultProvider: "scripted", defaultModel: "typo" };
		expect((await start({ settings })).ctx.model.id).toBe("model");
		expect((await faultOf(createFakePi({ settings, strict: true }))).code).toBe("not-found");
	});

	test("a request with no step is unscripted", async () => {
		const pi = await start({ extensions: [acme()], model: "acme/m" });
		expect((await faultOf(pi.prompt("Hello"))).code).toBe("model-unscripted");
	});

	test("another API is refused, and can be answered through pi.http", async () => {
		const pi = await start({ extensions: [acme({ api: "mistral-conversations" })], model: "acme/m" });
		expect((await faultOf(pi.prompt("Hello", [say("Hi")]))).message).toMatch(/mistral-conversations[\s\S]*pi\.http/);
		const chunk = { choices: [{ index: 0, delta: { content: "Salut" }, finish_reason: "stop" }] };
		pi.http.on(/acme\.test/, { body: `data: ${JSON.stringify(chunk)}\n\n` });
		expect((await pi.prompt("Hello")).text).toBe("Salut");
	});

	test("a provider's own failure is a fault under strict, unless a retry mends it", async () => {
		const options = { extensions: [acme()], model: "acme/m", settings: QUICK_RETRY };
		const [lax, strict] = [await start(options), await start({ ...options, strict: true })];
		for (const { http } of [lax, strict]) http.on(/acme\.test/, { status: 401, body: "Bad key" });
		expect((await lax.prompt("Hello")).text).toBe("");
		expect((await faultOf(strict.prompt("Hello"))).message).toContain("Bad key");
		const chunk = { choices: [{ delta: { content: "Hi" }, finish_reason: "stop" }] };
		const answers = [{ status: 503 }, { body: `data: ${JSON.stringify(chunk)}\n\n` }];
		strict.http.on(/acme\.test/, () => answers.shift());
		expect((await strict.prompt("Hello")).text).toBe("Hi");
	});

	test.each([undefined, "anthropic/claude-haiku-4-5"])(
		"constrainedSampling is checked with the model %s",
		async (model) => {
			const parameters = { type: "object", properties: { any: { $ref: "#/$defs/any" } }, $defs: { any: {} } };
			const withTool = (strict: string) => (pi) =>
				pi.registerTool(
					tool("pick", async () => textResult(""), {
						parameters,
						constrainedSampling: { type: "json_schema", strict },
					}),
				);
			const preferring = await start({ extensions: [withTool("prefer")], model });
			expect((await preferring.prompt("Hello", [say("Hi")])).text).toBe("Hi");
			const requiring = await start({ extensions: [withTool("require")], model });
			expect((await faultOf(requiring.prompt("Hello", [say("Hi")]))).message).toContain('Tool "pick" requires');
		},
	);
});
