import { describe, expect, test } from "vitest";
import { createFakePi, modelError, say } from "../../src/index.ts";
import { traceOf } from "../../src/testing/trace.ts";
import { faultOf, start, textResult, tool } from "../support.ts";
import { boom, expectFault, fail, go, named, on } from "./support.ts";

const bash = { toolName: "bash", input: { command: "ls" } };

describe("load-failed", () => {
	test("a factory that throws, with the original error", async () => {
		const fault = await expectFault(
			createFakePi({ extensions: [named(fail)] }),
			"load-failed",
			/^sample did not load: Boom$/,
		);
		expect(fault.cause).toBe(boom);
	});

	test.each([
		["a missing path", { extensions: ["no/plan-gate/src/index.ts"] }, /^plan-gate did not load: .*does not exist/],
		["a file with no factory", { files: { ".pi/extensions/bad.ts": "export const a = 1;" } }, /valid factory function/],
		["an action called while loading", { extensions: [named((pi) => pi.getAllTools())] }, /during extension loading/],
	])("%s", (_, options, message) => expectFault(createFakePi(options), "load-failed", message));
});

describe("handler-error", () => {
	const shortcut = named((pi) => pi.registerShortcut("ctrl+alt+g", { handler: fail }));
	const completing = named((pi) => pi.registerCommand("go", { handler() {}, getArgumentCompletions: fail }));

	test.each([
		["its turn_start handler", on("turn_start", fail), (pi) => pi.prompt("Hi", [say("Ok")])],
		["its tool_call handler", on("tool_call", fail), (pi) => pi.fire("tool_call", bash)],
		["/go", go(fail), (pi) => pi.command("/go")],
		["its shortcut ctrl+alt+g", shortcut, (pi) => pi.shortcut("ctrl+alt+g")],
		["the completions of /go", completing, (pi) => pi.completions("/go a")],
		["its session_shutdown handler", on("session_shutdown", fail), (pi) => pi.dispose()],
	])("a throw in %s is reported once", async (where, extension, act) => {
		const pi = await start({ extensions: [extension] });
		const fault = await faultOf(act(pi));
		expect(fault).toMatchObject({ code: "handler-error", message: `sample threw in ${where}: Boom`, cause: boom });
		expect(pi.errors).toEqual([fault]);
	});

	test.each([
		["a function", textResult("Ok", { undo() {} }), /could not be cloned/],
		["a BigInt", textResult("Ok", { rows: 1n }), /BigInt/],
	])("a result with %s, which breaks the run", async (_, result, reason) => {
		const pi = await start({ extensions: [(api) => api.registerTool(tool("odd", async () => result))] });
		await expectFault(pi.callTool("odd"), "handler-error", /^The run failed inside Pi/, reason);
	});

	test("not a model's error that a step asked for, although a handler rewords it", async () => {
		const reword = on("message_end", ({ message }) =>
			message.errorMessage ? { message: { ...message, errorMessage: "Reworded" } } : undefined,
		);
		const pi = await start({ extensions: [reword] });
		await pi.prompt("Hi", [modelError("Bad request")]);
		expect(pi.agentSession.messages.at(-1)).toMatchObject({ errorMessage: "Reworded" });
	});

	test("an error that only Pi sees", async () => {
		const pi = await start({ extensions: [named((api) => api.on("agent_start", () => api.sendUserMessage("Again")))] });
		await expectFault(
			pi.prompt("Hi", [say("Ok")]),
			"handler-error",
			/^sample caused an error in send_user_message: .*already processing/,
		);
	});
});

test.each([
	["ctx", (ctx) => ctx.hasUI],
	["pi", (_ctx, pi) => pi.getActiveTools()],
])("stale-context: an old %s, although the extension catches the error", async (_, use) => {
	const extension = go(async (ctx, api) => {
		await ctx.reload();
		try {
			use(ctx, api);
		} catch {}
	});
	const pi = await start({ extensions: [extension] });
	await expectFault(
		pi.command("/go"),
		"stale-context",
		/^sample used a ctx or pi whose session has ended\.\n.*withSession/,
	);
	expect(pi.errors).toHaveLength(1);
});

test("event-unknown: in on and in fire", async () => {
	const related = /"session_switch", an event that Pi [\d.]+ doesn't have\.\nRelated events: .*session_before_switch/;
	await expectFault(
		createFakePi({ extensions: [on("session_switch", () => {})] }),
		"event-unknown",
		/^sample listens for/,
		related,
	);
	const pi = await start();
	await expectFault(pi.fire("session_switch"), "event-unknown", /^The test fired/, related);
	pi.api.on("toolCall", () => {});
	await expectFault(pi.fire("agent_start"), "event-unknown", /Related events: .*tool_call/);
});

describe("result-ignored", () => {
	const payloads = { tool_call: bash, tool_result: bash, input: { text: "" } };

	test.each([
		["tool_call", { cancel: true, reason: "No" }, "return { block: true, reason }"],
		["session_before_fork", { skipConversationRestore: true }, "one of: cancel."],
		["tool_call", { input: {} }, "change event.input in place"],
		["input", { text: "new" }, 'Return { action: "transform", text }'],
		["input", { action: "block" }, '{ action: "handled" }'],
		["session_before_switch", { block: true }, "one of: cancel."],
		["before_agent_start", "A new prompt", "one of: message, systemPrompt."],
		["context", [], "one of: messages."],
		["agent_end", { continue: true }, "only informs"],
	])("%s returning %j", async (event, result, remedy) => {
		const pi = await start({ extensions: [on(event, () => result)] });
		await expectFault(pi.fire(event, payloads[event]), "result-ignored", `from ${event}, which Pi ignores.`, remedy);
	});

	test.each([
		["tool_call", false],
		["session_before_fork", false],
		["tool_call", { block: false }],
		["tool_call", {}],
		["tool_result", { isError: true, note: "extra" }],
		["agent_end", 3],
		["agent_end", new Map()],
	])("not %s returning %j", async (event, result) => {
		const pi = await start({ extensions: [on(event, () => result)] });
		await pi.fire(event, payloads[event]);
		expect(pi.errors).toEqual([]);
	});
});

describe("not-found", () => {
	const extension = named((pi) => {
		pi.registerCommand("go", { handler() {} });
		pi.registerCommand("model", { handler() {} });
		pi.registerFlag("fast", { type: "boolean" });
		for (const key of ["ctrl+alt+g", "ctrl+o"]) pi.registerShortcut(key, { handler() {} });
	});

	test.each([
		[(pi) => pi.callTool("reed"), /no tool "reed"\.\nTools: read, /],
		[(pi) => pi.command("/og now"), /no command "\/og"\.\nCommands: \/go/],
		[(pi) => pi.completions("/og n"), /no command "\/og"/],
		[(pi) => pi.command("/model"), /command of Pi's terminal.*\n.*rename it/],
		[(pi) => pi.shortcut("ctrl+o"), /Shortcuts: ctrl\+alt\+g\.\nPi says: .*conflicts with built-in/],
		[(pi) => pi.session.fork("abc"), /no entry "abc"\.\nIts last entries: \w+ \(model_change\)/],
		[(pi) => pi.session.resume("bug.jsonl"), /no session file "bug.jsonl"/],
	])("%s", async (act, message) => {
		await expectFault(act(await start({ extensions: [extension] })), "not-found", message);
	});

	test("a name in the tools option", async () => {
		await expectFault(createFakePi({ extensions: [extension], tools: ["read", "lss"] }), "not-found", 'names "lss"');
		expect((await start({ extensions: [extension], tools: ["+ls", "-bash"] })).errors).toEqual([]);
	});

	test("a flag, at start-up or, with no extension loaded, at the first call", async () => {
		await expectFault(
			createFakePi({ extensions: [extension], flags: { fats: true } }),
			"not-found",
			/flag "fats"\.\nFlags: fast\./,
		);
		await expectFault((await start({ flags: { fats: true } })).fire("agent_start"), "not-found", /Flags: none\./);
	});
});

describe("late-extension", () => {
	test("going on without the session_start that it handles", async () => {
		const pi = await start();
		on("session_start", () => {})(pi.api);
		await expectFault(
			pi.fire("agent_start"),
			"late-extension",
			"extensions: [myExtension]",
			'pi.fire("session_start")',
		);
	});

	test("not once that is fired, until the session is replaced", async () => {
		const pi = await start();
		on("session_start", () => {})(pi.api);
		await pi.fire("session_start");
		await pi.fire("agent_start");
		await expectFault(pi.session.new(), "late-extension", "reloaded or replaced", "extensions: [myExtension]");
	});
});

test("result-ignored: not the outcome of a command that an arrow function returns", async () => {
	const pi = await start({ extensions: [(api) => api.on("agent_end", () => api.exec("say", ["done"]))] });
	pi.processes.on("say", {});
	await pi.fire("agent_end");
	expect(pi.errors).toEqual([]);
});

test("late-extension: a renderer is lost at a reload too", async () => {
	const pi = await start();
	pi.api.registerEntryRenderer("note", () => undefined);
	await expectFault(pi.session.reload(), "late-extension");
});

test("where they are allowed, names that don't exist get what Pi gives them", async () => {
	const pi = await start({ allowFaults: ["not-found", "event-unknown"] });
	expect(await pi.callTool("nope")).toMatchObject({ isError: true, text: expect.stringContaining("not found") });
	expect((await pi.command("/tpyo", [say("Pardon?")])).text).toBe("Pardon?");
	await pi.shortcut("ctrl+alt+y");
	await pi.fire("session_switch");
	expect(pi.errors.map(({ code }) => code)).toEqual(["not-found", "not-found", "not-found", "event-unknown"]);
});

describe.concurrent("a call that never ends after a fault rejects with it, and dispose adds nothing", () => {
	const waits = named((api) => {
		api.on("agent_start", fail);
		api.on("turn_start", () => new Promise(() => {}));
	});
	const goesOnAt = (event) =>
		named((api) => api.on(event, () => api.sendUserMessage("More", { deliverAs: "followUp" })));

	const failsAndGoesOn = named((api) => {
		api.on("before_agent_start", () => ({ message: { customType: "odd", content: "", details: { undo() {} } } }));
		goesOnAt("agent_settled")(api);
	});

	test.each([
		["a handler waits for one that threw", waits, "handler-error"],
		["each run has a follow-up", goesOnAt("agent_end"), "model-unscripted"],
		["each run fails inside Pi, and starts another", failsAndGoesOn, "handler-error"],
		["each run starts another", goesOnAt("agent_settled"), "model-unscripted"],
	])("%s", async (_, extension, code) => {
		const pi = await createFakePi({ extensions: [extension] });
		await expectFault(pi.prompt("Hi", [say("Ok")]), code);
		await pi.dispose();
	});
});

describe("any fault", () => {
	test("has the extension's line at the top of its stack, and then the test's", async () => {
		const pi = await start({ extensions: [on("turn_start", fail)] });
		const line = Number(/faults\.test\.ts:(\d+)/.exec(new Error().stack)[1]);
		const fault = await faultOf(pi.prompt("Hi", [say("Ok")]));
		expect(fault.stack.split("\n")[1]).toContain("support.ts:");
		expect(fault.stack.split("\n")[2]).toContain(`faults.test.ts:${line + 1}:`);
	});

	test("that happens between calls rejects the next one", async () => {
		const pi = await start({ extensions: [named((api) => api.events.on("ping", fail))] });
		pi.api.events.emit("ping", {});
		await expectFault(pi.fire("agent_start"), "handler-error", "events:ping: Boom");
		await pi.fire("agent_start");
	});

	test("is in the trace, for a test that fails before its next call", async () => {
		const pi = await start({ extensions: [go(fail)], allowFaults: "all" });
		await pi.command("/go");
		expect(traceOf(pi.journal).at(-1)).toMatch(
			/^fault +handler-error: sample threw in \/go: Boom \(.*support.ts:\d+\)$/,
		);
	});

	test("clears the queues, so that dispose doesn't bury it", async () => {
		const pi = await start({ extensions: [go(fail)] });
		pi.ui.answer("confirm", true);
		pi.model.reply(say("Never"));
		await faultOf(pi.command("/go"));
		await expect(pi.dispose()).resolves.toBeUndefined();
	});

	test("that is allowed is only listed, and Pi carries on as it would", async () => {
		const pi = await start({
			extensions: [on("tool_call", fail)],
			allowFaults: ["handler-error", "dialog-unscripted"],
		});
		expect(await pi.fire("tool_call", bash)).toMatchObject({ blocked: true, reason: "Boom" });
		expect(await pi.callTool("read", { path: "a" })).toMatchObject({ blocked: true, text: "Boom" });
		expect(await pi.ctx.ui.confirm("Sure?", "")).toBe(false);
		expect(pi.errors.map(({ code }) => code)).toEqual(["handler-error", "handler-error", "dialog-unscripted"]);
		await expectFault(pi.prompt("Hi"), "model-unscripted");
	});
});
