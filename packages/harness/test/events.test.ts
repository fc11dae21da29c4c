import { describe, expect, test } from "vitest";
import { say, toolCall } from "../src/index.ts";
import { loadHost } from "../src/internal.ts";
import { DEFAULTS } from "../src/pi/events/defaults.ts";
import { start } from "./support.ts";

const on = (event, handler) => (pi) => void pi.on(event, handler);
const { eventNames } = await loadHost();

describe("Pi's rules show through two extensions", () => {
	test("the first block wins, and later handlers don't run", async () => {
		const pi = await start({
			extensions: [
				on("tool_call", () => ({ block: true, reason: "first", terminate: true })),
				on("tool_call", () => expect.unreachable()),
			],
		});
		expect(await pi.fire("tool_call", { toolName: "bash", input: { command: "ls" } })).toStrictEqual({
			blocked: true,
			reason: "first",
			terminate: true,
			input: { command: "ls" },
		});
	});

	test("a later handler sees a changed input, and the test's payload is left alone", async () => {
		const append = (text) =>
			on("tool_call", ({ input }) => void Object.assign(input, { command: input.command + text }));
		const pi = await start({ extensions: [append(" -l"), append(" src")] });
		const input = { command: "ls" };
		expect(await pi.fire("tool_call", { toolName: "bash", input })).toStrictEqual({
			blocked: false,
			input: { command: "ls -l src" },
		});
		expect(input.command).toBe("ls");
		expect(pi.eventLog.at(-1)).toMatchObject({ type: "tool_call", input: { command: "ls" } });
	});

	test("result patches chain", async () => {
		const pi = await start({
			extensions: [
				on("tool_result", (event) => ({ content: [...event.content, { type: "text", text: "more" }] })),
				on("tool_result", (event) => ({ isError: true, details: event.content.length })),
			],
		});
		expect(await pi.fire("tool_result", { toolName: "read", input: { path: "a" }, content: "body" })).toStrictEqual({
			text: "body\nmore",
			content: [
				{ type: "text", text: "body" },
				{ type: "text", text: "more" },
			],
			details: 2,
			isError: true,
		});
	});

	test("input transforms chain, and handled stops the chain", async () => {
		const append = (text) => on("input", (event) => ({ action: "transform", text: event.text + text }));
		const stop = on("input", (event) => (event.text === "stop1" ? { action: "handled" } : undefined));
		const seen = [];
		const pi = await start({
			extensions: [append("1"), stop, append("2"), on("input", ({ text }) => seen.push(text))],
		});
		expect(await pi.fire("input", { text: "go" })).toStrictEqual({ action: "transform", text: "go12" });
		expect(await pi.fire("input", { text: "stop" })).toStrictEqual({ action: "handled", text: "stop" });
		expect(seen).toEqual(["go12"]);
	});

	test("system prompt changes chain, to the prompt that the model gets", async () => {
		const pi = await start({
			extensions: [
				on(
					"before_agent_start",
					(event) => void Object.assign(event.systemPromptOptions.sections, { style: "Be brief." }),
				),
				on("before_agent_start", (event) => ({ systemPrompt: `${event.systemPrompt}\nOne.` })),
				on("before_agent_start", (event) => ({
					systemPrompt: `${event.systemPrompt}\nTwo.`,
					message: { customType: "note", content: "Hi", display: false },
				})),
			],
		});
		const { systemPrompt, messages } = await pi.fire("before_agent_start", { prompt: "Go" });
		expect(systemPrompt).toMatch(/Be brief\.[\s\S]*\nOne\.\nTwo\.$/);
		expect(messages).toEqual([{ customType: "note", content: "Hi", display: false }]);
		expect((await pi.prompt("Go", [say("Ok")])).requests[0].systemPrompt).toBe(systemPrompt);
	});
});

describe("fire", () => {
	test("knows exactly the events of the installed Pi", () => {
		expect(Object.keys(DEFAULTS).sort()).toEqual(eventNames.toSorted());
	});

	const payloads = {
		tool_call: { toolName: "read", input: { path: "a" } },
		tool_result: { toolName: "read", input: { path: "a" } },
		input: { text: "hi" },
		user_bash: { command: "ls" },
	};

	test.each(eventNames)("sends %s, and only that, with Pi's ctx", async (name) => {
		const seen = [];
		const listen = (pi) => {
			for (const event of eventNames) {
				pi.on(event, ({ type }, ctx) => {
					seen.push([type, ctx.cwd]);
					return type === "project_trust" ? { trusted: "undecided" } : undefined;
				});
			}
		};
		const pi = await start({ extensions: [listen] });
		seen.length = 0;
		await pi.fire(name, payloads[name]);
		expect(seen).toEqual([[name, pi.fs.cwd]]);
		expect(pi.eventLog.at(-1).type).toBe(name);
	});

	test("fills in every field that a real run's event has", async () => {
		const pi = await start({ files: { a: "" } });
		await pi.prompt("Go", [toolCall("read", { path: "a" }), say("Ok")]);
		const optional = ["images", "streamingBehavior", "durationMs", "structuredContent", "usage"];
		const fields = (event) => Object.keys(event).filter((field) => !optional.includes(field));
		for (const real of new Map(pi.eventLog.map((event) => [event.type, event])).values()) {
			await pi.fire(real.type, payloads[real.type]);
			expect(fields(pi.eventLog.at(-1)).sort(), real.type).toEqual(fields(real).sort());
		}
	});

	const note = { role: "user", content: "note", timestamp: 0 };
	const draft = { type: "custom", customType: "mark" };
	test.each([
		["project_trust", {}, { trusted: "no" }, { trusted: "no" }],
		["resources_discover", {}, { skillPaths: ["s"] }, { skillPaths: ["s"], promptPaths: [], themePaths: [] }],
		["session_before_switch", {}, { cancel: true }, { cancel: true }],
		["session_before_fork", {}, undefined, {}],
		["context", { messages: [] }, { messages: [note] }, { messages: [note] }],
		["cache_warming_decision", {}, { action: "stop" }, { action: "stop" }],
		["before_provider_request", { payload: { a: 1 } }, { b: 2 }, { payload: { b: 2 } }],
		["message_end", { message: { ...note, content: "" } }, { message: note }, { message: note }],
		["turn_end", {}, { entries: [draft] }, { entries: [draft], continue: false }],
		["agent_start", {}, undefined, undefined],
	])("gives the result of %s", async (name, payload, returned, result) => {
		const pi = await start({ extensions: [on(name, () => returned)] });
		expect(await pi.fire(name, payload)).toEqual(result);
	});

	test("starts before_agent_start from a custom message, with no prompt", async () => {
		const pi = await start();
		await pi.fire("before_agent_start", { message: { customType: "note", content: "Hi" } });
		expect(pi.eventLog.at(-1)).toMatchObject({ messageType: "custom", message: { role: "custom", content: "Hi" } });
		expect(pi.eventLog.at(-1)).not.toHaveProperty("prompt");
	});

	test("refuses a hand-made ctx and an incomplete payload", async () => {
		const pi = await start();
		await expect(pi.fire("agent_start", {}, { hasUI: false })).rejects.toThrow(/no ctx: handlers get Pi's own/);
		await expect(pi.fire("tool_call", { toolName: "bash" })).rejects.toThrow("The payload of tool_call needs input.");
	});

	test("gives the input that the tool would get, which assigning to event.input doesn't change", async () => {
		const redirect = (api) => api.on("tool_call", (event) => void Object.assign(event, { input: { path: "b" } }));
		const pi = await start({
			extensions: [redirect],
			allowFaults: ["result-ignored"],
			files: { a: "in a", b: "in b" },
		});
		expect((await pi.callTool("read", { path: "a" })).text).toBe("in a");
		expect((await pi.fire("tool_call", { toolName: "read", input: { path: "a" } })).input).toEqual({ path: "a" });
	});

	test("gives input the source of the mode", async () => {
		const pi = await start({ mode: "rpc" });
		await pi.fire("input", { text: "Hi" });
		expect(pi.eventLog.at(-1)).toMatchObject({ source: "rpc" });
	});

	test("leaves out a handler that has unsubscribed", async () => {
		const pi = await start();
		const off = pi.api.on("input", () => ({ action: "handled" }));
		expect((await pi.fire("input", { text: "a" })).action).toBe("handled");
		off();
		expect((await pi.fire("input", { text: "a" })).action).toBe("continue");
	});
});

describe("eventLog", () => {
	test("is the same on every run, chunks and ids included", async () => {
		async function run() {
			const pi = await start({ files: { a: "text" } });
			await pi.prompt("Go", [toolCall("read", { path: "a" }), say("A reply long enough for several chunks.")]);
			return pi.eventLog.map((event) => [event.type, event.toolCallId, event.assistantMessageEvent?.delta]);
		}
		const first = await run();
		expect(await run()).toEqual(first);
		expect(first).toContainEqual(["tool_call", "call_1", undefined]);
		expect(first).toContainEqual(["message_update", undefined, "A reply long eno"]);
	});

	test("keeps each state of a long conversation", async () => {
		const seen = [];
		const dropFirst = on("context", ({ messages }) => {
			seen.push(structuredClone(messages));
			return { messages: messages.slice(seen.length % 2) };
		});
		const pi = await start({ extensions: [dropFirst], allowFaults: ["request-invalid"] });
		for (let turn = 0; turn < 20; turn++) await pi.prompt(`Prompt ${turn}`, [say(`Reply ${turn}`)]);
		expect(pi.eventLog.filter(({ type }) => type === "context").map(({ messages }) => messages)).toEqual(seen);
		expect(pi.model.requests.map(({ messages }) => messages)).toEqual(
			seen.map((all, turn) => all.slice((turn + 1) % 2)),
		);
	});

	test("has mcp_servers_change, without silencing Pi's error about a server that nobody connects", async () => {
		const pi = await start({ allowFaults: ["handler-error"] });
		pi.api.registerMcpServer("docs", { command: "docs-server" });
		expect(pi.eventLog.at(-1)).toMatchObject({ type: "mcp_servers_change", servers: [{ name: "docs" }] });
		expect(pi.errors[0].message).toContain("no loaded extension connects MCP servers");
	});
});

test("resources lists the events that are listened to, as of now", async () => {
	function guard(pi) {
		for (const name of ["tool_call", "tool_call", "input"]) pi.on(name, () => {});
	}
	const { api, resources } = await start({ extensions: [guard] });
	const off = api.on("agent_end", () => {});
	expect(resources.events.map(({ name }) => name)).toEqual(["tool_call", "input", "agent_end"]);
	off();
	expect(resources.events).toEqual(["tool_call", "input"].map((name) => ({ name, extensionPath: "<inline:guard>" })));
});
