import { describe, expect, test } from "vitest";
import { slashed } from "../../fs/test/systems.ts";
import { modelError, say, together, toolCall } from "../src/index.ts";
import { loadHost } from "../src/internal.ts";
import { start, textResult, tool } from "./support.ts";

const { ai } = await loadHost();
const withTool = (definition) => (pi) => void pi.registerTool(definition);
const withCommand = (name, handler, more) => (pi) =>
	pi.registerCommand(name, { handler: (...args) => handler(pi, ...args), ...more });

describe("prompt", () => {
	test("gives the reply, the tool results and the requests", async () => {
		const pi = await start({ files: { "a.txt": "old" } });
		const run = await pi.prompt("Change it", [
			together(say("Reading."), toolCall("read", { path: "a.txt" })),
			({ messages }) =>
				toolCall("edit", { path: "a.txt", edits: [{ oldText: messages.at(-1).content[0].text, newText: "new" }] }),
			say("Changed."),
		]);
		expect(run.text).toBe("Changed.");
		expect(run.toolResults.map(({ toolName, isError }) => [toolName, isError])).toEqual([
			["read", false],
			["edit", false],
		]);
		expect(run.requests.map(({ messages }) => messages.length)).toEqual([1, 3, 5]);
		expect(run.requests[0].tools.map(({ name }) => name)).toEqual(["read", "bash", "edit", "write"]);
		expect(run.requests[0].systemPrompt).toContain(slashed(pi.fs.cwd));
		expect(pi.model.requests).toEqual(run.requests);
		expect(pi.fs.read("a.txt")).toBe("new");
	});

	test("refuses an option that it doesn't have", async () => {
		const pi = await start();
		await expect(pi.prompt("Hi", [], { image: [] })).rejects.toThrow("{ images, streamingBehavior }");
	});

	test("sends images", async () => {
		const data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
		const image = { type: "image", mimeType: "image/png", data };
		const pi = await start();
		const run = await pi.prompt("Look", [say("A dot.")], { images: [image] });
		expect(run.requests[0].messages[0].content).toContainEqual(image);
	});

	test("makes an invalid, unknown or throwing call a result", async () => {
		const pi = await start({ extensions: [withTool(tool("boom", () => Promise.reject(new Error("Bang"))))] });
		const { toolResults } = await pi.prompt("Go", [
			together(toolCall("read", {}), toolCall("nope"), toolCall("boom")),
			say("Oh."),
		]);
		expect(toolResults).toMatchObject([
			{ isError: true, blocked: false, text: expect.stringContaining("path") },
			{ isError: true, blocked: false, text: expect.stringContaining("nope") },
			{ isError: true, blocked: false, text: "Bang" },
		]);
	});

	test("lets Pi retry a model error that it would retry", async () => {
		const pi = await start({ settings: { retry: { baseDelayMs: 1 } } });
		expect((await pi.prompt("Go", [modelError("overloaded"), say("Back.")])).text).toBe("Back.");
		await pi.prompt("Go", [modelError("Bad request")]);
		expect(pi.session.entries.at(-1).message).toMatchObject({ stopReason: "error", errorMessage: "Bad request" });
	});

	test("runs parallel calls in parallel, and lists them in the order made", async () => {
		const secondRan = Promise.withResolvers();
		const first = tool("first", () => secondRan.promise.then(() => textResult("1")));
		const second = tool("second", async () => textResult(secondRan.resolve() ?? "2"));
		const pi = await start({ extensions: [withTool(first), withTool(second)] });
		const run = await pi.prompt("Go", [together(toolCall("first"), toolCall("second")), say("Ok")]);
		expect(run.toolResults.map(({ text }) => text)).toEqual(["1", "2"]);
	});
});

describe("a run that is held open", () => {
	function hold(reply) {
		const [asked, released] = [Promise.withResolvers(), Promise.withResolvers()];
		return {
			asked: asked.promise,
			release: released.resolve,
			step: () => asked.resolve() ?? released.promise.then(() => reply),
		};
	}
	const userTexts = ({ messages }) =>
		messages.filter(({ role }) => role === "user").map(({ content }) => content[0].text);

	test("takes a steering prompt, a follow-up and a command", async () => {
		const pi = await start({
			extensions: [withCommand("idle", async (_pi, _args, ctx) => ctx.ui.notify(String(ctx.isIdle())))],
		});
		const held = hold(say("One"));
		const running = pi.prompt("Go", [held.step]);
		await held.asked;
		await expect(pi.prompt("Too soon", [say("Never")])).rejects.toThrow(/streamingBehavior/);
		await pi.prompt("Steer", [say("Two")], { streamingBehavior: "steer" });
		await pi.prompt("Later", [say("Three")], { streamingBehavior: "followUp" });
		await pi.command("/idle");
		held.release();
		const run = await running;
		expect(run.text).toBe("Three");
		expect(run.requests.map(userTexts)).toEqual([["Go"], ["Go", "Steer"], ["Go", "Steer", "Later"]]);
		expect(pi.ui.notifications[0].message).toBe("false");
	});

	test("can be aborted while the step still waits", async () => {
		const pi = await start();
		const held = hold(say("Never"));
		const running = pi.prompt("Go", [held.step]);
		await held.asked;
		await pi.session.abort();
		expect((await running).text).toBe("");
		expect(pi.eventLog.at(-1)).toEqual({ type: "agent_settled", aborted: true });
	});

	test("by a handler is given up on at dispose, which is no fault of the handler's", async () => {
		const reached = Promise.withResolvers();
		const wait = () => new Promise(() => reached.resolve());
		const pi = await start({ extensions: [(api) => api.on("turn_start", wait)] });
		const run = pi.prompt("Hi");
		await reached.promise;
		await Promise.all([pi.dispose(), run]);
		expect(pi.errors).toEqual([]);
	});

	test("doesn't hang dispose when its tool never ends", async () => {
		const started = Promise.withResolvers();
		const pi = await start({ extensions: [withTool(tool("wait", () => new Promise(started.resolve)))] });
		const running = pi.callTool("wait");
		await started.promise;
		await pi.dispose();
		expect(await running).toMatchObject({ isError: true, text: expect.stringContaining("disposed") });
	});
});

describe("callTool", () => {
	test("is a whole run, without input or a recorded request", async () => {
		const count = tool("count", async (_id, _args, _signal, onUpdate) => {
			onUpdate(textResult("1", { at: 1 }));
			return textResult("2", { at: 2 });
		});
		const pi = await start({
			extensions: [
				withTool(count),
				(api) => api.on("tool_call", ({ input }) => void Object.assign(input, { added: true })),
			],
		});
		expect(await pi.callTool("count", {})).toStrictEqual({
			toolName: "count",
			input: { added: true },
			...textResult("2", { at: 2 }),
			text: "2",
			isError: false,
			blocked: false,
			updates: [textResult("1", { at: 1 })],
		});
		const types = pi.eventLog.map(({ type }) => type);
		expect(types).toEqual(expect.arrayContaining(["before_agent_start", "tool_call", "tool_result", "agent_settled"]));
		expect(types).not.toContain("input");
		expect(pi.model.requests).toEqual([]);
		expect(pi.session.entries.some(({ message }) => message?.details?.at === 2)).toBe(true);
		await pi.prompt("Next", [say("Ok")]);
		expect(pi.eventLog.map(({ type }) => type)).toContain("input");
	});

	test.each([
		["another call", (pi) => pi.callTool("read", { path: "a" })],
		["a prompt", (pi) => pi.prompt("Hi", [say("in a")])],
	])("is refused beside %s that has only just been sent, which goes on", async (_, send) => {
		const pi = await start({ files: { a: "in a" } });
		const first = send(pi);
		await expect(pi.callTool("read", { path: "b" })).rejects.toThrow("Await that one first");
		expect((await first).text).toBe("in a");
	});

	test("finds a tool that is registered as the run starts", async () => {
		const lazy = (api) => api.on("before_agent_start", () => api.registerTool(tool("lazy", () => textResult("Here"))));
		const pi = await start({ extensions: [lazy] });
		expect((await pi.callTool("lazy")).text).toBe("Here");
	});

	test("runs a frozen instance of a class", async () => {
		class Secret {
			#name = "secret";
			description = "Tells its name";
			parameters = { type: "object", properties: {} };
			get name() {
				return this.#name;
			}
			execute() {
				return textResult(this.#name);
			}
		}
		const pi = await start({ extensions: [(api) => api.registerTool(Object.freeze(new Secret()))] });
		expect((await pi.callTool("secret")).text).toBe("secret");
	});

	test("leaves the queue to a tool's own request, although that has the session's id", async () => {
		const ask = tool("ask", async (_id, _args, signal, _update, { model, modelRegistry, sessionManager }) =>
			modelRegistry.complete(
				model,
				{ messages: [{ role: "user", content: "Why?" }] },
				{ signal, sessionId: sessionManager.getSessionId() },
			),
		);
		const pi = await start({ extensions: [(api) => api.registerTool(ask)] });
		pi.model.reply(say("Queued"));
		expect((await pi.callTool("ask")).text).toBe("Queued");
	});

	test("reports a block, and leaves no step behind when it ends the run", async () => {
		const pi = await start({
			extensions: [(api) => api.on("tool_call", () => ({ block: true, reason: "No", terminate: true }))],
		});
		expect(await pi.callTool("write", { path: "a", content: "" })).toMatchObject({
			blocked: true,
			isError: true,
			text: "No",
		});
		expect(pi.fs.exists("a")).toBe(false);
		expect((await pi.prompt("Next", [say("Mine")])).text).toBe("Mine");
	});
});

describe("the extension's own use of the model", () => {
	const question = { systemPrompt: "Judge.", messages: [{ role: "user", content: "Safe?", timestamp: 0 }] };

	test.each([
		["ctx.modelRegistry", (ctx) => ctx.modelRegistry.complete(ctx.model, question)],
		["pi-ai's complete", (ctx) => ai.complete(ctx.model, question)],
	])("through %s is scripted, also after a reload", async (_, ask) => {
		const judge = tool("judge", async (_id, _args, _signal, _update, ctx) => ({ content: (await ask(ctx)).content }));
		const pi = await start({ extensions: [withTool(judge)] });
		await pi.session.reload();
		pi.model.reply(say("Yes"), say("No"));
		expect((await pi.callTool("judge")).text).toBe("Yes");
		expect((await pi.prompt("Go", [toolCall("judge"), say("Ok")])).toolResults[0].text).toBe("No");
		expect(pi.model.requests[0]).toMatchObject({ ...question, model: "scripted/model", tools: [] });
	});

	test("a command waits for the run that it starts", async () => {
		const pi = await start({ extensions: [withCommand("ask", async (api, args) => api.sendUserMessage(args))] });
		pi.model.reply(say("Queued"));
		expect((await pi.command("/ask Why?")).text).toBe("Queued");
		expect((await pi.command("/ask How?", [say("Brought")])).text).toBe("Brought");
	});

	test("a command that polls isIdle sees its run", async () => {
		const poll = withCommand("poll", async (api, _args, ctx) => {
			api.sendUserMessage("Go");
			while (ctx.isIdle()) await new Promise((resolve) => setTimeout(resolve, 10));
			await ctx.waitForIdle();
		});
		const pi = await start({ extensions: [poll] });
		expect((await pi.command("/poll", [say("Seen")])).text).toBe("Seen");
	});

	test("chooses among the scripted models", async () => {
		const pi = await start({ models: [{ id: "small", contextWindow: 50_000 }, "anthropic/claude-big"] });
		expect(pi.ctx.model).toMatchObject({ provider: "scripted", id: "small", contextWindow: 50_000 });
		expect(await pi.api.setModel(pi.ctx.modelRegistry.find("anthropic", "claude-big"))).toBe(true);
		expect((await pi.prompt("Go", [say("Ok")])).requests[0].model).toBe("anthropic/claude-big");
	});
});

describe("the editor", () => {
	const getArgumentCompletions = (prefix) =>
		["on", "off", "status"].filter((word) => word.startsWith(prefix)).map((value) => ({ value, label: value }));
	const plan = withCommand("plan", async () => {}, { getArgumentCompletions });

	test("completes commands and their arguments", async () => {
		const pi = await start({ extensions: [plan] });
		const values = async (text) => (await pi.completions(text)).map(({ value }) => value);
		expect(await values("/plan o")).toEqual(["on", "off"]);
		expect(await values("/plan x")).toEqual([]);
		expect(await values("/pl")).toEqual(["plan"]);
	});

	test("asks the providers that extensions add", async () => {
		const pi = await start();
		const items = [{ value: "#1", label: "#1" }];
		pi.ctx.ui.addAutocompleteProvider((inner) => ({ ...inner, getSuggestions: async () => ({ prefix: "#", items }) }));
		expect(await pi.completions("see #")).toEqual(items);
	});

	test("presses a shortcut, with its modifiers in any order", async () => {
		const pi = await start({
			extensions: [(api) => api.registerShortcut("ctrl+alt+p", { handler: (ctx) => ctx.ui.notify("Pressed") })],
		});
		await pi.shortcut("Alt+Ctrl+P");
		expect(pi.ui.notifications).toEqual([{ message: "Pressed", type: "info" }]);
	});
});
