import assert from "node:assert";
import { truncateHead } from "@earendil-works/pi-coding-agent";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createFakePi, say } from "../src/index.ts";
import { faultOf, piExample, start, textResult, tool } from "./support.ts";

afterEach(() => void vi.restoreAllMocks());

/** The faults of one scenario under strict. By default it must have none. */
async function faultsOf(options, scenario) {
	const errors = [];
	for (const strict of [false, true]) {
		const pi = await createFakePi({ ...options, strict, allowFaults: "all" });
		await scenario(pi);
		await pi.dispose();
		errors.push(pi.errors.map(({ code, message }) => `${code}: ${message}`));
	}
	expect(errors[0]).toEqual([]);
	return errors[1];
}

const only = (text) => [expect.stringContaining(text)];
const withTool = (...args) => ({ extensions: [(pi) => pi.registerTool(tool("t", ...args))] });
const callIt = (pi) => pi.callTool("t");

describe("output-too-large", () => {
	const giving = (text) =>
		faultsOf(
			withTool(async () => textResult(text)),
			callIt,
		);
	const lines = (count) => Array.from({ length: count }, (_, index) => `line ${index}`).join("\n");

	test("names the limit that is passed", async () => {
		expect(await giving(lines(2001))).toEqual(only("2001 lines, where Pi's own tools stop at 2000"));
		expect(await giving("技".repeat(20_000))).toEqual(only("60000 bytes"));
	});

	test.for(["%s", "%s\n\nCut short. The rest is in a file.", "%s\n[3000 more lines]", "[Cut short]\n%s"])(
		"lets output pass that Pi has cut, as %j",
		async (form) => expect(await giving(form.replace("%s", truncateHead(lines(5000)).content))).toEqual([]),
	);
});

describe("console-output", () => {
	const printing = (event, print, options = {}) => {
		vi.spyOn(console, "warn").mockImplementation(() => {});
		vi.spyOn(process.stdout, "write").mockImplementation(() => true);
		const extensions = [(pi) => pi.on(event, () => void print())];
		return faultsOf({ extensions, ...options }, (pi) => pi.prompt("Hi", [say("Hello")]));
	};
	const warn = () => console.warn("cache %s", "missed");

	test("is what an extension prints over the screen, with its line", async () => {
		expect(await printing("agent_end", warn)).toEqual([
			expect.stringMatching(/"cache missed".*\nAt .*strict.test.ts:\d+/),
		]);
		expect(await printing("session_start", () => process.stdout.write("Hi"))).toEqual(only("process.stdout.write"));
	});

	test("is not what it prints when there is no screen, or sends to the terminal itself", async () => {
		expect(await printing("agent_end", warn, { mode: "json" })).toEqual([]);
		expect(await printing("session_shutdown", warn)).toEqual([]);
		expect(await printing("agent_end", () => process.stdout.write("\x1b]777;notify;Pi;Done\x07"))).toEqual([]);
	});
});

describe("entry-changed", () => {
	test("finds the history that Pi's todo example rewrites", async () => {
		const faults = await faultsOf({ extensions: [piExample("todo.ts")] }, async (pi) => {
			await pi.callTool("todo", { action: "add", text: "Test" });
			await pi.callTool("todo", { action: "toggle", id: 1 });
		});
		expect(faults).toEqual(only("result of todo changed after Pi saved it: message.details.todos[0].done was false"));
	});

	test("finds a change in the call that saved the entry, and none in a copy", async () => {
		const saving = (copy) => (pi) =>
			pi.on("agent_start", () => {
				const state = { count: 0 };
				pi.appendEntry("counter", copy(state));
				state.count++;
			});
		const run = (pi) => pi.fire("agent_start");
		expect(await faultsOf({ extensions: [saving((state) => state)] }, run)).toEqual(
			only("data.count was 0, and is now 1"),
		);
		expect(await faultsOf({ extensions: [saving(structuredClone)] }, run)).toEqual([]);
	});
});

describe("member-missing", () => {
	const read = (object, name) => object[name];
	const first = (...values) => values.find(Boolean);
	const reading = (read) =>
		faultsOf({ extensions: [(pi) => pi.on("tool_result", (event, ctx) => void read(event, ctx))] }, (pi) =>
			pi.callTool("read", { path: "a" }),
		);

	test.for([
		["tool of the tool_result event", (event) => event.tool === "read"],
		["args of the tool_result event", ({ args }) => String(args)],
		["Use ctx.sessionManager", (event) => event?.sessionManager?.getSessionId?.()],
		["newSession of ctx", (_, ctx) => [ctx.newSession]],
		["Use event.input.path", (event) => event.path ?? "none"],
		["Use event.toolName", (event) => read(event, "tool_name")],
		["Use ctx.sessionManager", (_, ctx) => ctx.session?.id],
	])("reports %s", async ([text, read]) => expect(await reading(read)).toEqual(only(text)));

	test.for([
		(_, ctx) => ctx.future?.(),
		(_, ctx) => typeof ctx.future === "function",
		(_, ctx) => (ctx.future ? 1 : 2),
		(_, ctx) => "future" in ctx && ctx.future(),
		(event) => event.future ?? "plain",
		({ future = "plain" }) => future,
		({ later }) => later?.length,
		(event, ctx) => event.cwd ?? ctx.cwd,
		(event, ctx) => first(event.cwd, ctx.cwd),
		(event) => first(event.future, "plain"),
		(event) => first(event.input, event.args),
		(_, ctx) => "newSession" in ctx && ctx.newSession(),
		(event) => [event.parentToolCallId, event.structuredContent],
		(event) => [structuredClone(event), JSON.stringify(event), { ...event }, Promise.resolve(event)],
		(event) => expect(event).toMatchObject({ toolName: "read" }),
	])("lets %s pass", async (read) => expect(await reading(read)).toEqual([]));

	test("reports a provider that reads the system prompt where it no longer is", async () => {
		const pi = await start({ strict: true });
		const model = { ...pi.ctx.model, provider: "relay", api: "relay-wire", baseUrl: "https://relay.test" };
		function streamSimple(_, context) {
			throw new Error(context.systemPrompt ?? "No prompt");
		}
		pi.api.registerProvider("relay", { ...model, apiKey: "key", models: [model], streamSimple });
		await pi.ctx.modelRegistry.streamSimple(model, { messages: [] }).result();
		expect((await faultOf(pi.settle())).message).toContain("Use getCurrentSystemPrompt(context.messages).");
	});

	test.for([
		[({ systemPrompt, messages }) => [systemPrompt, messages.filter(({ role }) => role === "user")], 1],
		[({ systemPrompt, messages }) => systemPrompt ?? messages[0].content, 0],
	])("judges a provider by whether it reads the system message: %#", async ([convert, faults]) => {
		const pi = await start({ strict: true, allowFaults: "all" });
		const model = { ...pi.ctx.model, provider: "relay", api: "relay-wire", baseUrl: "https://relay.test" };
		function streamSimple(_, context) {
			throw new Error(String(convert(context)));
		}
		pi.api.registerProvider("relay", { ...model, apiKey: "key", models: [model], streamSimple });
		await pi.ctx.modelRegistry.streamSimple(model, { systemPrompt: "Be brief", messages: [] }).result();
		await pi.settle();
		expect(pi.errors).toHaveLength(faults);
	});
});

describe("an assertion that fails where Pi catches it", () => {
	test.for([
		[async () => expect(1).toBe(2)],
		[async () => assert.equal(1, 2)],
		[async () => textResult("ok"), { prepareArguments: () => expect(1).toBe(2) }],
	])("in a tool: %#", async (args) => {
		expect(await faultsOf(withTool(...args), callIt)).toEqual(only("threw in its tool t"));
	});

	test("in onComplete", async () => {
		const faults = await faultsOf({ settings: { compaction: { keepRecentTokens: 1 } } }, async (pi) => {
			await pi.prompt("One", [say("Two")]);
			await pi.prompt("Three", [say("Four")]);
			pi.model.reply(say("A summary."), say("The turn."));
			pi.ctx.compact({ onComplete: () => expect(1).toBe(2) });
			await pi.settle();
		});
		expect(faults).toEqual(only("a callback of ctx.compact()"));
	});

	test("another error of a tool's stays a result", async () => {
		expect(
			await faultsOf(
				withTool(() => Promise.reject(new Error("No such city"))),
				callIt,
			),
		).toEqual([]);
	});
});
