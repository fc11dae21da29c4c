import { describe, expect, test, vi } from "vitest";
import { createFakePi, modelError, say, together, toolCall } from "../src/index.ts";
import { faultOf, piExample, start, textResult, tool } from "./support.ts";

/** The session file of a user who has these extensions, a file and a program that the author lacks. */
async function record(extensions, scenario, options = {}) {
	await using pi = await createFakePi({ extensions, files: { "a.txt": "old" }, ...options });
	pi.processes.on("make", { stdout: "built" });
	await scenario(pi);
	return pi.fs.read(pi.ctx.sessionManager.getSessionFile());
}

async function replay(session, extensions = [], options = {}) {
	const pi = await start({ extensions, files: { "s.jsonl": session }, ...options });
	return { pi, ...(await pi.session.replay("s.jsonl")) };
}

const work = (pi) =>
	pi.prompt("Build", [
		together(
			toolCall("read", { path: `${pi.fs.cwd}/a.txt` }, { id: "r" }),
			toolCall("bash", { command: "make" }, { id: "b" }),
		),
		toolCall("write", { path: "b.txt", content: "new" }, { id: "w" }),
		say("Built.", { thinking: "Hm." }),
	]);
const on = (event, handler) => (pi) => pi.on(event, (...args) => handler(...args, pi));
const blocksBash = on("tool_call", ({ toolName }) => ({ block: toolName === "bash", reason: "No shell" }));
const messages = (pi) =>
	pi.ctx.sessionManager.getBranch().flatMap(({ message }) => (message?.role === "system" ? [] : (message ?? [])));
const summary = ({ differences }) => differences.map(({ kind, message }) => `${kind}: ${message}`);

describe("tools that aren't under test", () => {
	test("give their recorded results, and nothing is run", async () => {
		const seen = [];
		const { pi, differences, unknown } = await replay(await record([], work), [
			on("tool_result", ({ toolCallId, input, content }) => void seen.push([toolCallId, input.path, content[0].text])),
		]);
		expect([differences, unknown, pi.processes.calls, pi.fs.exists("b.txt")]).toEqual([[], [], [], false]);
		expect(seen.slice(0, 2)).toEqual([
			["r", `${pi.fs.cwd}/a.txt`, "old"],
			["b", undefined, "built"],
		]);
		expect(messages(pi).at(-1).content).toMatchObject([{ thinking: "Hm." }, { text: "Built." }]);
	});

	test("include those of other extensions, whose entries are copied", async () => {
		const other = (pi) =>
			pi.registerTool(tool("weather", async () => pi.appendEntry("cache", 1) ?? textResult("Rain")));
		const session = await record([other], (pi) => pi.prompt("Go", [toolCall("weather"), say("Wet.")]));
		const { pi, differences, unknown } = await replay(session);
		expect(differences).toEqual([]);
		expect(unknown).toEqual([{ line: 7, message: expect.stringContaining('entry "cache"') }]);
		expect(pi.model.requests[1].messages.at(-1).content).toEqual([{ type: "text", text: "Rain" }]);
	});
});

describe("differences", () => {
	test("a call that is now blocked, and one that no longer is", async () => {
		const blocked = await replay(await record([], work), [blocksBash]);
		expect(blocked.differences).toMatchObject([{ kind: "blocked", line: 8, replayed: { text: "No shell" } }]);
		const session = await record([blocksBash], work);
		expect(summary(await replay(session, [blocksBash]))).toEqual([]);
		expect(summary(await replay(session))).toEqual([
			'unblocked: The call of bash (b) now runs. It was stopped with "No shell".',
		]);
	});

	test("another result of the extension's own tool", async () => {
		const adder = (sum) => (pi) =>
			pi.registerTool(tool("add", async () => textResult("Added", { sum, at: Date.now() })));
		const session = await record([adder(3)], (pi) => pi.prompt("Add", [toolCall("add"), say("Done.")]));
		expect(summary(await replay(session, [adder(3)]))).toEqual([]);
		expect(summary(await replay(session, [adder(4)]))).toEqual([
			"result: In the result of add (call_1), details.sum was 3, and is now 4.",
		]);
	});

	test("text that a handler adds is a difference only if it is new", async () => {
		const noting = (note) => (pi) => {
			pi.on("input", ({ text }) => ({ action: "transform", text: `${note} ${text}` }));
			pi.on("tool_result", ({ content }) => ({ content: [...content, { type: "text", text: note }] }));
		};
		const session = await record([noting("Note")], work);
		expect(summary(await replay(session, [noting("Note")]))).toEqual([]);
		expect((await replay(session, [noting("Other")])).differences.map(({ kind }) => kind)).toEqual([
			"entry",
			"result",
			"result",
			"result",
		]);
	});

	test("an entry that is new, changed or gone", async () => {
		const saving = (...ids) =>
			on("tool_call", ({ toolCallId }, _, pi) => void (ids.includes(toolCallId) && pi.appendEntry("log", toolCallId)));
		const session = await record([saving("r", "w")], work);
		expect(summary(await replay(session, [saving("r", "b", "w")]))).toEqual(['entry: There is a new entry "log": "b"']);
		expect(summary(await replay(session, [saving("b", "w")]))).toEqual([
			'entry: In the entry "log", data was "r", and is now "b".',
		]);
		expect(summary(await replay(session, [saving("r")]))).toEqual(['entry: The entry "log" is no longer written.']);
	});

	test("a run that now ends early, and a prompt that is now swallowed", async () => {
		const session = await record([], work);
		const stops = on("tool_call", ({ toolName }) => ({ block: toolName === "write", terminate: true }));
		expect((await replay(session, [stops])).differences.map(({ kind }) => kind)).toEqual(["blocked", "run"]);
		const swallowed = await replay(session, [on("input", () => ({ action: "handled" }))]);
		expect(summary(swallowed)).toEqual(["entry: The user message is now left out."]);
	});

	test("a fault is thrown as always", async () => {
		const broken = on("tool_result", ({ details }) => details.diff.length);
		expect((await faultOf(replay(await record([], work), [broken]))).code).toBe("handler-error");
	});
});

describe("what the file doesn't record", () => {
	const asking = (ask) =>
		on("tool_call", async ({ toolName }, ctx) => ({ block: !(await ask(ctx.ui, toolName)), reason: "Refused" }));

	test.for([
		["confirm", [true, false, true], (ui, name) => ui.confirm(name, "")],
		["select", ["Yes", "No", "Yes"], async (ui, name) => (await ui.select(name, ["No", "Yes"])) === "Yes"],
	])("the answers to a guard's %s are inferred", async ([kind, answers, ask]) => {
		const session = await record([asking(ask)], (pi) => {
			for (const answer of answers) pi.ui.answer(kind, answer);
			return work(pi);
		});
		const { pi, differences, unknown } = await replay(session, [asking(ask)]);
		expect([differences, unknown]).toEqual([[], []]);
		expect(messages(pi).flatMap(({ isError }) => isError ?? [])).toEqual([false, true, false]);
	});

	test("typed text is unknown, and so is the result that follows from it", async () => {
		const asks = (pi) =>
			pi.registerTool(tool("ask", async (...args) => textResult(`${await args[4].ui.input("Name?")}`)));
		const session = await record(
			[asks],
			(pi) => pi.ui.answer("input", "Pi") ?? pi.prompt("Go", [toolCall("ask"), say("Hi.")]),
		);
		const { differences, unknown } = await replay(session, [asks]);
		expect([differences, unknown[0].message]).toEqual([
			[],
			'The answer to input("Name?") is unknown, so it was dismissed.',
		]);
	});

	test("the state that a command saved is restored", async () => {
		function gate(pi) {
			let isOn = false;
			pi.on("session_start", (_, ctx) => {
				isOn = ctx.sessionManager.getBranch().findLast(({ customType }) => customType === "gate")?.data ?? false;
			});
			pi.registerCommand("gate", {
				async handler() {
					isOn = !isOn;
					pi.appendEntry("gate", isOn);
				},
			});
			pi.on("before_agent_start", () => pi.appendEntry("prompted", isOn));
			pi.on("tool_call", () => ({ block: isOn, reason: "Closed" }));
		}
		const session = await record([gate], async (pi) => {
			await work(pi);
			await pi.command("/gate");
			await work(pi);
		});
		expect(summary(await replay(session, [gate]))).toEqual([]);
	});
});

test("branches, compactions, images, retries and changes of model are followed", async () => {
	const image = {
		type: "image",
		mimeType: "image/png",
		data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
	};
	const add = (text) => [toolCall("todo", { action: "add", text }), say("Added.")];
	const outline = (pi) =>
		pi.ctx.sessionManager
			.getBranch()
			.map((entry) => entry.message?.role ?? entry.type)
			.filter((kind) => !/system|thinking|model/.test(kind));
	let recorded = [];
	const todo = [piExample("todo.ts")];
	const options = { models: ["acme/small", "anthropic/claude-haiku-4-5"], settings: { retry: { baseDelayMs: 1 } } };
	const session = await record(
		todo,
		async (pi) => {
			await pi.prompt("One", add("one"), { images: [image] });
			await pi.api.setModel(pi.ctx.modelRegistry.find("anthropic", "claude-haiku-4-5"));
			await pi.prompt("Two", add("two"));
			pi.model.reply(say("We added two."));
			await pi.session.navigate(pi.session.entries.findLast((entry) => entry.message?.role === "user").id, {
				summarize: true,
			});
			await pi.prompt("Three", [modelError("overloaded"), ...add("three")]);
			pi.model.reply(say("A summary."));
			await pi.session.compact();
			await pi.prompt("/four is no command", add("four"));
			recorded = outline(pi);
		},
		options,
	);
	const { pi, differences } = await replay(session, todo);
	expect([differences, outline(pi)]).toEqual([[], recorded]);
	expect(pi.model.requests[0]).toMatchObject({
		model: "acme/small",
		messages: [{ content: [{ text: "One" }, image] }],
	});
	expect(pi.model.requests.at(-1).model).toBe("anthropic/claude-haiku-4-5");
	expect(JSON.stringify(pi.model.requests.at(-1).messages)).toMatch(/^(?!.*"One").*A summary.*"Three"/);
});

test("a compaction in the middle of a run leaves it one run", async () => {
	const big = { usage: { input: 127_000 } };
	const session = await record(
		[],
		async (pi) => {
			await pi.prompt("One", [say("Hi.")]);
			pi.model.reply(say("A summary."), say("The turn."));
			await pi.prompt("Two", [toolCall("read", { path: "a.txt" }, big), say("Done.")]);
		},
		{ settings: { compaction: { keepRecentTokens: 1 } } },
	);
	const started = vi.fn();
	const { pi, differences } = await replay(session, [on("agent_start", started)]);
	expect([differences, started.mock.calls.length]).toEqual([[], 2]);
	expect(pi.session.entries.slice(-2).map(({ type }) => type)).toEqual(["compaction", "message"]);
});

describe("the file", () => {
	test("may have a byte order mark and CRLF", async () => {
		const session = `\uFEFF${(await record([], work)).replaceAll("\n", "\r\n")}`;
		expect((await replay(session, [blocksBash])).differences).toMatchObject([{ kind: "blocked", line: 8 }]);
	});

	test("may be of the first version, with no ids", async () => {
		const lines = (await record([], work))
			.trim()
			.split("\n")
			.map((line) => JSON.parse(line));
		const old = lines.filter(
			({ type, message }) => type === "session" || /user|assistant|toolResult/.test(message?.role),
		);
		const session = old.map(({ id, parentId, version, ...entry }) => JSON.stringify(entry)).join("\n");
		expect((await replay(session, [blocksBash])).differences).toMatchObject([{ kind: "blocked", line: 5 }]);
	});

	test.for(["replay", "resume"])("has a damaged line reported by %s, with its number", async (member) => {
		const lines = (await record([], work)).split("\n");
		lines[4] = lines[4].slice(0, 40);
		const pi = await start({ files: { "s.jsonl": lines.join("\n") } });
		expect((await faultOf(pi.session[member]("s.jsonl"))).message).toContain('"s.jsonl" is damaged at line 5.');
	});

	test("must be a session's", async () => {
		expect((await faultOf(replay(""))).message).toContain("doesn't begin with a session's header");
	});
});
