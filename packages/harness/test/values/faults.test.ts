import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { createFakePi, say } from "../../src/index.ts";
import { faultOf, start, textResult, tool } from "../support.ts";
import { host, lines } from "../terminal/support.ts";

const SOURCE = readFileSync(import.meta.filename, "utf8").split("\n");

/** The text of the line of this file that a message names. */
const lineIn = (message: string) => SOURCE[Number(/ at .*faults\.test\.ts:(\d+)$/m.exec(message)?.[1]) - 1];

const probe = (execute, more?) => (api) => api.registerTool(tool("probe", execute, more));
const fine = async () => textResult("fine");

describe.each([false, true])("with terminal: %s", (terminal) => {
	test.each([
		['returned "done" from its tool probe', '=> "done"', async () => "done"],
		["called onUpdate({ text: 'so far' })", "update({ text", (_, __, ___, update) => fine(update({ text: "so far" }))],
		['called ctx.ui.setStatus("k", 5)', 'ui.setStatus("k", 5)', (...args) => args[4].ui.setStatus("k", 5)],
	])("the one fault says that it %s, and where", async (deed, code, execute) => {
		const pi = await start({ terminal, extensions: [probe(execute)] });
		const { message } = await faultOf(pi.callTool("probe", {}));
		expect(pi.errors.map(({ code }) => code)).toEqual(["value-invalid"]);
		expect(message).toContain(deed);
		expect(lineIn(message)).toContain(code);
	});

	test("a handler's result is blamed on the handler", async () => {
		const spoil = (api) => api.on("tool_result", () => ({ content: [{ type: "text", text: 7 }] }));
		const pi = await start({ terminal, extensions: [probe(fine), spoil] });
		const { message } = await faultOf(pi.callTool("probe", {}));
		expect(message).toMatch(/^spoil returned .*text: 7.* from its tool_result handler/);
		expect(lineIn(message)).toContain("text: 7");
	});

	test("a completion without a label, which Pi lists and crashes on once it is taken", async () => {
		const pi = await start({ terminal });
		pi.api.registerCommand("go", { async handler() {}, getArgumentCompletions: () => [{ value: "one" }] });
		const { message } = await faultOf(pi.completions("/go o"));
		expect(message).toContain("offered { value: 'one' } as a completion of /go");
		expect(lineIn(message)).toContain("getArgumentCompletions");
	});

	test.each([
		['The result "probe" holds { rows: 1n }.', probe(async () => textResult("fine", { rows: 1n }))],
		['The entry "count" holds 1n.', (api) => api.on("session_start", () => api.appendEntry("count", 1n))],
	])("a run that fails on what Pi can't save says: %s", async (words, extension) => {
		const pi = await start({ terminal, extensions: [extension] });
		const { code, message } = await faultOf(pi.callTool("probe", {}));
		expect([code, message]).toEqual(["handler-error", expect.stringContaining(words)]);
	});

	test("a result that a handler mends is no fault", async () => {
		const mend = (api) => api.on("tool_result", () => textResult("mended"));
		const pi = await start({
			terminal,
			extensions: [probe(async () => ({ content: [{ type: "text", text: 1 }] })), mend],
		});
		expect((await pi.callTool("probe", {})).text).toBe("mended");
	});

	test("a line that starts with ! fires user_bash, and reaches no model", async () => {
		const pi = await start({ terminal });
		pi.processes.on("ls", { stdout: "a.txt\n" });
		await pi.prompt("!!ls");
		expect(pi.eventLog.at(-1)).toMatchObject({ type: "user_bash", command: "ls", excludeFromContext: true });
		expect(pi.session.entries.at(-1)).toMatchObject({ message: { role: "bashExecution", output: "a.txt\n" } });
		expect((await pi.prompt("!", [say("Yes?")])).text).toBe("Yes?");
	});
});

test("an extension that is loaded by path is blamed at its own line", async () => {
	const source = [
		"type Result = string;",
		"export default function (pi) {",
		'	pi.registerTool({ name: "probe", label: "Probe", description: "A probe", parameters: { type: "object" },',
		'		async execute(): Promise<Result> { return "done"; } });',
		"}",
	];
	const pi = await start({ files: { ".pi/extensions/sloppy.ts": source.join("\n") } });
	expect((await faultOf(pi.callTool("probe", {}))).message).toMatch(/^sloppy returned "done".*\n.*sloppy\.ts:4\n/);
});

test("a mode that draws nothing takes the value, as in Pi", async () => {
	const pi = await start({ mode: "rpc", extensions: [probe((...args) => fine(args[4].ui.setStatus("k", 5)))] });
	await pi.callTool("probe", {});
	expect(pi.ui.status).toEqual({ k: "5" });
});

test("judging a value leaves the theme as it was", async () => {
	const pi = await start({
		extensions: [
			probe(async (_id, _args, _signal, _update, { ui }) => {
				ui.setTheme("light");
				ui.notify(5);
				return textResult(ui.theme.name);
			}),
		],
	});
	expect((await pi.callTool("probe", {})).text).toBe("light");
});

test("judging a value leaves a terminal's components alone", async () => {
	const { ctx } = await start({ terminal: true });
	const invalidate = vi.fn();
	ctx.ui.setWidget("w", () => ({ ...lines("up"), invalidate }));
	ctx.ui.notify(5);
	expect(invalidate).not.toHaveBeenCalled();
});

test("of 5,000 updates, a renderer is given a few dozen", async () => {
	let drawn = 0;
	function execute(_id, _args, _signal, onUpdate) {
		for (let count = 0; count < 5000; count++) onUpdate(textResult(`${count}`));
		return fine();
	}
	const pi = await start({ extensions: [probe(execute, { renderResult: () => lines(`${++drawn}`) })] });
	await pi.callTool("probe", {});
	expect(drawn).toBeGreaterThan(30);
	expect(drawn).toBeLessThan(50);
});

test("a renderCall that needs its arguments is a fault under strict, and by default only if Pi would crash", async () => {
	async function faultsOf(renderCall, strict) {
		const pi = await start({ strict, allowFaults: "all", extensions: [probe(fine, { renderCall })] });
		await pi.callTool("probe", { path: "a" });
		return pi.errors.map(({ code }) => code);
	}
	const throws = ({ path }) => lines(path.trim());
	expect(await faultsOf(throws, false)).toEqual([]);
	expect(await faultsOf(throws, true)).toEqual(["renderer-failed"]);
	expect(await faultsOf(({ path }) => path && lines(path), false)).toEqual(["renderer-failed"]);
});

describe("names", () => {
	const registering =
		(thing, name, type = "boolean") =>
		(api) =>
			api[`register${thing}`](name, { type, handler() {} });

	test.each([
		["Shortcut", "ctrl-g"],
		["Shortcut", "ctrl+ä"],
		["Flag", "verbose"],
		["Flag", "model"],
		["Flag", "--dashed"],
		["Flag", "a=b"],
		["Command", "/slash"],
		["Command", "two words"],
	])("register%s(%j) can't be triggered", async (thing, name) => {
		const { code, message } = await faultOf(createFakePi({ extensions: [registering(thing, name)] }));
		expect([code, message]).toEqual(["value-invalid", expect.stringContaining(`${thing.toLowerCase()} "${name}"`)]);
	});

	test("others can", async () => {
		const keys = ["Ctrl+Shift+U", "shift+ctrl+y", "f5", "alt+pageUp", "ctrl+/", "super+k", "ctrl+alt+enter", "alt+1"];
		const pi = await start({
			extensions: [
				...keys.map((key) => registering("Shortcut", key)),
				...["plan", "no-plan", "mcp-config"].map((name) => registering("Flag", name)),
				// Pi passes on --model=x, although it keeps --model x.
				registering("Flag", "model", "string"),
				...["git:log", "a/b", "计划"].map((name) => registering("Command", name)),
			],
		});
		expect(pi.errors).toEqual([]);
	});
});

describe("result-ignored", () => {
	const bash = { toolName: "bash", input: { command: "ls" } };
	const fire = async (handler) => {
		const pi = await start({ allowFaults: "all", extensions: [(api) => api.on("tool_call", handler)] });
		await pi.fire("tool_call", bash);
		return pi.errors.map(({ message }) => message.split("\n")[0]);
	};

	test("replacing event.input is, and changing it in place is not", async () => {
		expect(await fire((event) => void Object.assign(event, { input: { command: "pwd" } }))).toEqual([
			expect.stringContaining("set event.input to { command: 'pwd' } in tool_call"),
		]);
		expect(await fire((event) => void Object.assign(event.input, { command: "pwd" }))).toEqual([]);
	});

	test("a string is, and the false of && is not, however the handler is spelt", async () => {
		const guard = ({ toolName }) => toolName === "write" && { block: true };
		expect(await fire(() => "blocked")).toHaveLength(1);
		expect([await fire(guard), await fire((event) => guard(event))]).toEqual([[], []]);
	});
});

describe("as on Pi's screen", () => {
	const files = { ".pi/skills/review/SKILL.md": "---\nname: review\ndescription: Reviews\n---\nSteps" };
	const values = (items) => items.map(({ value }) => value);

	test.each([true, false])("completions follow enableSkillCommands: %s", async (enableSkillCommands) => {
		const pi = await start({ files, settings: { enableSkillCommands } });
		expect(values(await pi.completions("/"))).toEqual(enableSkillCommands ? ["skill:review"] : []);
	});

	test("a command that Pi shadows is not offered", async () => {
		const pi = await start();
		for (const name of ["model", "mode"]) pi.api.registerCommand(name, { description: "Mine", async handler() {} });
		expect(await pi.completions("/mod")).toEqual([{ value: "mode", label: "mode", description: "Mine" }]);
	});

	test.each([
		["tui", host.pi.InteractiveMode.MAX_WIDGET_LINES],
		["rpc", 15],
	])("in %s mode a widget of 15 lines has %d", async (mode, count) => {
		const show = (api) => api.on("session_start", (_, { ui }) => ui.setWidget("w", Array(15).fill("line")));
		const pi = await start({ mode, extensions: [show] });
		expect(pi.ui.widgets.w).toHaveLength(count);
	});
});
