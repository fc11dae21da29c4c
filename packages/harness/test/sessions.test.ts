import { describe, expect, test } from "vitest";
import { say, toolCall } from "../src/index.ts";
import { piExample, start } from "./support.ts";

const lifecycle = (pi) =>
	pi.eventLog
		.filter(({ type }) => type.startsWith("session_"))
		.slice(1)
		.map(({ type, reason }) => [type, reason].join(" ").trim());
const userEntries = (pi) => pi.session.entries.filter(({ message }) => message?.role === "user");
const texts = ({ messages }) => messages.map(({ content }) => content[0].text);

async function chat(options) {
	const pi = await start(options);
	await pi.prompt("One", [say("1")]);
	await pi.prompt("Two", [say("2")]);
	return pi;
}

test.each([
	[
		"reload",
		(pi) => pi.session.reload(),
		["session_shutdown reload", "session_start reload"],
		["One", "1", "Two", "2"],
	],
	["new", (pi) => pi.session.new(), ["session_before_switch new", "session_shutdown new", "session_start new"], []],
	[
		"fork",
		(pi) => pi.session.fork(userEntries(pi)[1].id),
		["session_before_fork", "session_shutdown fork", "session_start fork"],
		["One", "1"],
	],
	[
		"navigate",
		(pi) => pi.session.navigate(userEntries(pi)[1].id),
		["session_before_tree", "session_tree"],
		["One", "1"],
	],
	[
		"restart",
		(pi) => pi.session.restart(),
		["session_shutdown quit", "session_start startup"],
		["One", "1", "Two", "2"],
	],
])("%s fires Pi's events, and api and ctx follow", async (_, act, events, history) => {
	const pi = await chat();
	const { api, ctx } = pi;
	await act(pi);
	expect(lifecycle(pi)).toEqual(events);
	api.appendEntry("mark");
	expect(ctx.sessionManager.getLeafEntry()).toMatchObject({ id: pi.session.leafId, customType: "mark" });
	expect(texts((await pi.prompt("Next", [say("3")])).requests[0])).toEqual([...history, "Next"]);
});

test.each([
	["session_before_switch", (pi) => pi.session.new()],
	["session_before_fork", (pi) => pi.session.fork(userEntries(pi)[1].id)],
	["session_before_tree", (pi) => pi.session.navigate(userEntries(pi)[0].id)],
	["session_before_compact", (pi) => pi.session.compact()],
])("%s can cancel", async (event, act) => {
	const pi = await chat({ extensions: [(api) => api.on(event, () => ({ cancel: true }))] });
	const { leafId } = pi.session;
	expect(await act(pi)).toEqual({ cancelled: true });
	expect(pi.session.leafId).toBe(leafId);
});

test.each(["reload", "new", "restart"])("dispose lets an un-awaited %s end before it quits", async (change) => {
	const pi = await start();
	await Promise.all([pi.session[change](), pi.dispose()]);
	const life = pi.eventLog.map(({ type }) => type).filter((type) => /^session_(start|shutdown)$/.test(type));
	expect(life).toEqual(["session_start", "session_shutdown", "session_start", "session_shutdown"]);
});

describe("compact", () => {
	test("summarises all but the last turn of a short session", async () => {
		const pi = await chat();
		pi.model.reply(say("They counted."));
		expect(await pi.session.compact("Keep numbers")).toEqual({ cancelled: false });
		expect(texts(pi.model.requests.at(-1))[0]).toContain("Keep numbers");
		const { requests } = await pi.prompt("Three", [say("3")]);
		expect(texts(requests[0])).toEqual([expect.stringContaining("They counted."), "Two", "2", "Three"]);
	});

	test("keeps the last turn whole when the tools changed in it", async () => {
		const narrow = (api) => api.on("tool_result", () => api.setActiveTools(["read"]));
		const pi = await start({ extensions: [narrow], files: { "a.txt": "A" } });
		await pi.prompt("One", [say("1")]);
		await pi.prompt("Two", [toolCall("read", { path: "a.txt" }), say("2")]);
		pi.model.reply(say("They counted."));
		await pi.session.compact();
		const { requests } = await pi.prompt("Three", [say("3")]);
		expect(texts(requests[0]).slice(0, 2)).toEqual([expect.stringContaining("They counted."), "Two"]);
	});

	test("works after a single turn, and says so before any", async () => {
		const pi = await start();
		await expect(pi.session.compact()).rejects.toThrow("Nothing to compact");
		await pi.prompt("One", [say("1")]);
		pi.model.reply(say("Short."));
		await pi.session.compact();
		expect(pi.session.entries.at(-1)).toMatchObject({ type: "compaction", summary: expect.stringContaining("Short.") });
	});
});

describe("the extension's own", () => {
	const withCommand = (handler) => ({ extensions: [(api) => api.registerCommand("go", { handler })] });

	test("ctx.newSession goes on in withSession", async () => {
		const pi = await chat(
			withCommand((_, ctx) => ctx.newSession({ withSession: (next) => next.sendUserMessage("Fresh") })),
		);
		expect(texts((await pi.command("/go", [say("Hi")])).requests[0])).toEqual(["Fresh"]);
	});

	test("ctx.fork and ctx.reload", async () => {
		const pi = await chat(withCommand((id, ctx) => (id ? ctx.fork(id) : ctx.reload())));
		await pi.command(`/go ${userEntries(pi)[1].id}`);
		await pi.command("/go");
		expect(lifecycle(pi).filter((event) => event.startsWith("session_start"))).toEqual([
			"session_start fork",
			"session_start reload",
		]);
	});

	test("ctx.shutdown quits once Pi is idle, until a restart", async () => {
		const pi = await start({ extensions: [(api) => api.on("turn_start", (_, ctx) => ctx.shutdown())] });
		expect((await pi.prompt("Bye", [say("Bye.")])).text).toBe("Bye.");
		expect(pi.eventLog.slice(-2).map(({ type }) => type)).toEqual(["agent_settled", "session_shutdown"]);
		await expect(pi.prompt("Hello?")).rejects.toThrow("Pi has quit");
		await pi.session.restart();
		expect(lifecycle(pi)).toEqual(["session_shutdown quit", "session_start startup"]);
	});
});

test("restart loads modules afresh, and loses what Pi had not saved", async () => {
	const pi = await start({ extensions: [new URL("fixtures/tagger.ts", import.meta.url)] });
	pi.api.appendEntry("before any message");
	await pi.session.restart();
	await pi.command("/loads");
	expect(pi.ui.notifications[0].message).toBe("1");
	expect(pi.session.entries.map(({ type }) => type)).not.toContain("custom");
});

describe("a session file from another machine", () => {
	const timestamp = "2026-01-01T00:00:00.000Z";
	const usage = { input: 1, output: 1, cacheRead: 0, cacheWrite: 0, totalTokens: 2, cost: { total: 0 } };
	const model = { api: "anthropic-messages", provider: "anthropic", model: "claude-x", stopReason: "stop", usage };
	const message = (role, text) => ({ role, content: [{ type: "text", text }], timestamp: 0 });
	const lines = [
		{ type: "session", version: 3, id: "report", timestamp, cwd: "/Users/someone/app" },
		{ type: "message", id: "a", parentId: null, timestamp, message: message("user", "你好") },
		{ type: "message", id: "b", parentId: "a", timestamp, message: { ...message("assistant", "Hi"), ...model } },
	].map((entry) => JSON.stringify(entry));

	test.each([
		["as Pi saved it", `${lines.join("\n")}\n`],
		["as Windows saves it", `\uFEFF${lines.join("\r\n")}`],
	])("is resumed %s", async (_, text) => {
		const pi = await start({ files: { "bug report.jsonl": text } });
		await pi.session.resume("bug report.jsonl");
		expect(lifecycle(pi).at(-1)).toBe("session_start resume");
		expect(pi.ctx.cwd).toBe(pi.fs.cwd);
		expect(texts((await pi.prompt("Again", [say("Ok")])).requests[0])).toEqual(["你好", "Hi", "Again"]);
	});
});

describe("Pi's own examples", () => {
	test("confirm-destructive cancels a new session", async () => {
		const pi = await chat({ extensions: [piExample("confirm-destructive.ts")] });
		pi.ui.answer("confirm", false);
		expect(await pi.session.new()).toEqual({ cancelled: true });
		expect(userEntries(pi)).toHaveLength(2);
	});

	test("todo keeps its list across a restart", async () => {
		const pi = await start({ extensions: [piExample("todo.ts")] });
		await pi.callTool("todo", { action: "add", text: "Buy milk" });
		await pi.session.restart();
		expect((await pi.callTool("todo", { action: "list" })).text).toContain("Buy milk");
	});
});
