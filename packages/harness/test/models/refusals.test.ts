import { describe, expect, test } from "vitest";
import { say, together, toolCall } from "../../src/index.ts";
import { faultOf as dataOf, findToolRefusals, loadHost } from "../../src/internal.ts";
import { faultOf, start, textResult, tool } from "../support.ts";
import { acme, COST } from "./support.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
const user = (content) => ({ role: "user", content, timestamp: 0 });
const image = (mimeType, data) => ({ type: "image", mimeType, data });
const isResult = ({ role }) => role === "toolResult";
const inContext = (change) => (pi) => pi.on("context", ({ messages }) => ({ messages: change(messages) }));
const giving = (execute) => (pi) => pi.registerTool(tool("work", execute));
const declaring = (name, parameters?) => (pi) => pi.registerTool(tool(name, () => {}, parameters && { parameters }));
const worker = giving(async () => textResult("Done"));
const bystander = inContext((messages) => [...messages]);

const MODELS = [{ id: "m", name: "M", input: ["text", "image"], cost: COST, contextWindow: 1e6, maxTokens: 1000 }];
const SERVERS = {
	Anthropic: { api: "anthropic-messages" },
	OpenAI: { api: "openai-responses" },
	Chat: { api: "openai-completions" },
	Google: { api: "google-generative-ai" },
};
const ALL = Object.keys(SERVERS);

/** Two prompts, the first with a call of `work`. Gives the faults, with their rules. */
async function faultsWith(extension, server?: string, model = "acme/m") {
	const culprit = (pi) => extension(pi);
	const extensions = [bystander, culprit, ...(server ? [acme({ ...SERVERS[server], models: MODELS })] : [])];
	const pi = await start({ extensions, model: server && model, allowFaults: ["request-invalid"] });
	if (!pi.resources.tools.some(({ name }) => name === "work")) worker(pi.api);
	await pi.prompt("One", [toolCall("work"), say("Done.")]);
	await pi.prompt("Two", [say("Fine.")]);
	return pi.errors.map((error) => ({ ...dataOf(error), message: error.message }));
}

describe.each([
	["a cut between a call and its result", "result-orphaned", ALL, inContext((all) => all.slice(-3))],
	[
		"a doubled result",
		"result-repeated",
		ALL,
		inContext((all) => all.flatMap((one) => (isResult(one) ? [one, one] : one))),
	],
	["an empty message", "text-empty", ["Google"], inContext((all) => [user(""), ...all])],
	[
		"an empty custom message",
		"text-empty",
		["Google"],
		(pi) => pi.on("before_agent_start", () => ({ message: { customType: "x", content: "" } })),
	],
	[
		"a sent message that is empty",
		"text-empty",
		["Google"],
		(pi) => pi.on("session_start", () => pi.sendMessage({ customType: "x", content: "" })),
	],
	["a failure with no text", "error-empty", ["Anthropic"], giving(async () => ({ ...textResult(""), isError: true }))],
	[
		"a patch that empties a failure",
		"error-empty",
		["Anthropic"],
		(pi) => pi.on("tool_result", () => ({ content: [], isError: true })),
	],
	["an SVG", "image-type", ALL, giving(async () => ({ content: [image("image/svg+xml", btoa("<svg/>"))] }))],
	[
		"a data: URL",
		"image-data",
		ALL,
		inContext((all) => [user([image("image/png", `data:image/png;base64,${PNG}`)]), ...all]),
	],
	["a mislabelled image", "image-data", ["Anthropic"], inContext((all) => [user([image("image/jpeg", PNG)]), ...all])],
	["no messages", "messages-missing", ["Anthropic"], inContext(() => [])],
	["a name with a space", "tool-name", ALL, declaring("a.b c")],
	["a name with a dot", "tool-name", ["Anthropic", "OpenAI", "Chat"], declaring("a.b")],
	["a union at the root", "tool-schema", ["OpenAI", "Chat"], declaring("either", { anyOf: [{ type: "object" }] })],
])("%s", (_, rule, refusing, extension) => {
	const expected = [{ rule, extension: "<inline:culprit>", message: expect.stringMatching(/^culprit makes Pi send/) }];

	test("is refused on the scripted model, once", async () => {
		const faults = await faultsWith(extension);
		expect(faults).toMatchObject(expected);
		for (const name of refusing) expect(faults[0].message).toContain(name === "Chat" ? "OpenAI" : name);
	});

	// Google's SDK itself throws for a request with no contents.
	test.each(rule === "messages-missing" ? refusing : ALL)("is judged by the server of %s", async (server) => {
		expect(await faultsWith(extension, server)).toMatchObject(refusing.includes(server) ? expected : []);
	});
});

test.each([
	["a call whose result is dropped", inContext((all) => all.filter((one) => !isResult(one)))],
	["a result with no text", giving(async () => ({ content: [] }))],
	["a message of spaces", inContext((all) => [user(" "), ...all])],
	[
		"uniqueItems",
		declaring("set", { type: "object", properties: { a: { type: "array", items: {}, uniqueItems: true } } }),
	],
])("%s is mended by Pi or taken by all", async (_, extension) => {
	for (const server of [undefined, ...ALL]) expect(await faultsWith(extension, server)).toEqual([]);
});

test("Pi leaves images out for a model that takes none", async () => {
	const extensions = [giving(async () => ({ content: [image("image/svg+xml", "AAAA")] }))];
	const pi = await start({ extensions, models: [{ id: "m", input: ["text"] }] });
	expect(await pi.callTool("work")).toMatchObject({ isError: false });
});

test("the fault rejects the call, also a callTool", async () => {
	const pi = await start({ extensions: [giving(() => Promise.reject(new Error("")))] });
	expect(await faultOf(pi.callTool("work"))).toMatchObject({
		code: "request-invalid",
		message: expect.stringContaining("an error with no text, in a result of work, which Anthropic refuses"),
	});
});

test("an extension's own request is judged", async () => {
	const asks = (pi) =>
		pi.on("agent_end", (_, ctx) => ctx.modelRegistry.complete(ctx.model, { messages: [user("")] }).then(() => {}));
	const pi = await start({ extensions: [asks] });
	pi.model.reply(say("Title"));
	expect(await faultOf(pi.prompt("Hi", [say("Hi")]))).toMatchObject({
		code: "request-invalid",
		extension: "<inline:asks>",
	});
});

describe("on Anthropic's own address, where Pi continues a thread", () => {
	const HAIKU = "anthropic/claude-haiku-4-5";
	const marked = (ttl?) => ({ type: "text", text: "Note", cache_control: { type: "ephemeral", ttl } });
	const inPayload = (change) => (pi) => pi.on("before_provider_request", ({ payload }) => void change(payload));

	test("parallel calls pass", async () => {
		const pi = await start({ extensions: [worker], model: HAIKU });
		const run = await pi.prompt("Go", [together(toolCall("work"), toolCall("work")), toolCall("work"), say("Done.")]);
		expect(run.text).toBe("Done.");
	});

	test.each([
		["7 cache breakpoints", inPayload(({ system }) => system.push(marked(), marked(), marked(), marked()))],
		["1h after one of 5m", inPayload(({ system }) => system.push(marked("1h")))],
		["with no result after it", inPayload(({ messages }) => messages.splice(2, 1, user("Later")))],
	])("%s is refused", async (words, extension) => {
		const [fault] = await faultsWith(extension, "Anthropic", HAIKU);
		expect(fault).toMatchObject({ extension: "<inline:culprit>", message: expect.stringContaining(words) });
	});

	test("only newer models refuse the assistant's message last", async () => {
		const prefill = inPayload(({ messages }) => messages.push({ role: "assistant", content: "{" }));
		expect(await faultsWith(prefill, "Anthropic", HAIKU)).toEqual([]);
		expect(await faultsWith(prefill, "Anthropic", "anthropic/claude-sonnet-4-6")).toMatchObject([
			{ rule: "assistant-last" },
		]);
	});
});

test.each([
	["fine", { type: "object", properties: {} }, []],
	["3d", { type: "object", properties: {} }, [{ rule: "tool-name", providers: ["Google"] }]],
	[
		"pair",
		{ type: "object", properties: { at: { type: "array", items: [{}] } } },
		[{ providers: ["Anthropic", "OpenAI"] }],
	],
	[
		"set",
		{ type: "object", properties: { a: { type: "array", items: {}, uniqueItems: true } } },
		[{ onlyGateways: true }],
	],
])("the tool %s can be judged by itself", async (name, parameters, refusals) => {
	expect(await findToolRefusals(await loadHost(), { name, description: "A tool", parameters })).toMatchObject({
		refusals,
		failures: [],
	});
});
