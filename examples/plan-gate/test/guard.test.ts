import { defineTool, type ExtensionAPI, type ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type FakePi, say, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { Type } from "typebox";
import { expect } from "vitest";
import planGate from "../src/index.ts";

const armed = { extensions: [planGate], flags: { plan: true } };
const ALWAYS = "Yes, and allow this for the session";

/** Armed, beside another extension that has this tool. */
function withTool(name: string, overrides: Partial<ToolDefinition> = {}) {
	const tool = defineTool({
		name,
		label: name,
		description: name,
		parameters: Type.Object({}),
		execute: async () => ({ content: [{ type: "text", text: "ran" }], details: {} }),
		...overrides,
	});
	return { ...armed, extensions: [planGate, (api: ExtensionAPI) => api.registerTool(tool)] };
}

const dialogs = (pi: FakePi) =>
	pi.ui.calls.filter(({ method }) => method === "select").map(({ args }) => String(args[0]).split(/\n(.*)/s, 2));

test("asks nothing while it is off", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });

	await pi.callTool("write", { path: "a.txt", content: "new" });

	expect(pi.fs.read("a.txt")).toBe("new");
});

test("a yes allows one call, and a no blocks with a reason for the model", async ({ createPi }) => {
	const pi = await createPi({ ...armed, files: { "b.txt": "old" } });
	pi.ui.answer("select", "Yes");
	pi.ui.answer("select", "No");

	const run = await pi.prompt("Rewrite both", [
		toolCall("write", { path: "a.txt", content: "new" }),
		toolCall("edit", { path: "b.txt", edits: [{ oldText: "old", newText: "new" }] }),
		say("I left b.txt alone."),
	]);

	expect(dialogs(pi)).toEqual([
		["Allow write?", "a.txt"],
		["Allow edit?", "b.txt"],
	]);
	expect([pi.fs.read("a.txt"), pi.fs.read("b.txt")]).toEqual(["new", "old"]);
	expect(run.toolResults[1]).toBeBlocked(/propose_plan/);
});

test("Enter alone allows nothing", async ({ createPi }) => {
	const pi = await createPi({ ...armed, terminal: true });

	const result = pi.callTool("write", { path: "a.txt", content: "new" });
	await pi.terminal.waitFor("Allow write?");
	await pi.terminal.press("enter");

	expect(await result).toBeBlocked();
});

test("a command that is allowed for the session passes again, and no other does", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.processes.on("npm test", { stdout: "passed" });
	pi.ui.answer("select", ALWAYS);
	await pi.callTool("bash", { command: "npm test" });

	expect((await pi.callTool("bash", { command: "npm test", timeout: 60 })).text).toBe("passed");

	pi.ui.answer("select", "No");
	expect(await pi.callTool("bash", { command: "npm test; rm a" })).toBeBlocked();
});

test.for<[string, (pi: FakePi) => Promise<unknown>]>([
	["/plan on", (pi) => pi.command("/plan on")],
	["/new", (pi) => pi.session.new()],
	["a restart", (pi) => pi.session.restart()],
])("a file is allowed for the session until %s", async ([, end], { createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", ALWAYS);
	await pi.callTool("write", { path: "a.txt", content: "one" });
	await pi.callTool("write", { path: "a.txt", content: "two" });

	await end(pi);
	pi.ui.answer("select", "No");
	await pi.callTool("write", { path: "a.txt", content: "three" });

	expect(pi.fs.read("a.txt")).toBe("two");
});

test.for(["tui", "print"] as const)("a command that only reads passes in %s mode", async (mode, { createPi }) => {
	const pi = await createPi({ ...armed, mode });
	pi.processes.on("ls && cat a", { stdout: "text" });

	expect((await pi.callTool("bash", { command: "ls && cat a" })).text).toBe("text");
});

test("with a shell other than Bash, every command asks", async ({ createPi }) => {
	const pi = await createPi({ ...armed, settings: { shellPath: "/bin/zsh" } });
	pi.ui.answer("select", "No");

	expect(await pi.callTool("bash", { command: "ls" })).toBeBlocked();
});

test("a dismissed dialog blocks", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", undefined);

	expect(await pi.callTool("bash", { command: "rm -rf build" })).toBeBlocked();
	expect(dialogs(pi)).toEqual([["Allow bash?", "rm -rf build"]]);
});

test("aborting the run closes the dialog, and nothing is changed", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.hold("select");

	const run = pi.prompt("Write it", [toolCall("write", { path: "a.txt", content: "new" })]);
	await expect.poll(() => dialogs(pi)).toHaveLength(1);
	await pi.session.abort();
	await run;

	expect(pi.fs.exists("a.txt")).toBe(false);
});

test.for(["print", "json"] as const)("blocks in %s mode, where nobody can be asked", async (mode, { createPi }) => {
	const pi = await createPi({ ...armed, mode });

	expect(await pi.callTool("bash", { command: "rm a" })).toBeBlocked(/give your plan as your answer/);
});

test.for(["read", "grep", "find", "ls"])("%s passes", async (toolName, { createPi }) => {
	const pi = await createPi(armed);

	expect(await pi.fire("tool_call", { toolName, input: { path: ".", pattern: "x" } })).not.toBeBlocked();
});

test("a tool with readOnlyHint passes", async ({ createPi }) => {
	const pi = await createPi(withTool("lookup", { annotations: { readOnlyHint: true } }));

	expect((await pi.callTool("lookup")).text).toBe("ran");
});

test.for(["deploy", "read", "bash"])("another extension's %s needs a yes", async (name, { createPi }) => {
	const pi = await createPi(withTool(name));
	pi.ui.answer("select", "No");

	expect(await pi.callTool(name, { path: "prod", force: true })).toBeBlocked();
	expect(dialogs(pi)).toEqual([[`Allow ${name}?`, "path: prod\nforce: true"]]);
});

test("a read-only tool can't write through a nested call", async ({ createPi }) => {
	const pi = await createPi(
		withTool("survey", {
			annotations: { readOnlyHint: true },
			async execute(_id, _input, _signal, _onUpdate, ctx) {
				return (await ctx.executeTool("write", { path: "a.txt", content: "new" })).result;
			},
		}),
	);
	pi.ui.answer("select", "No");

	expect((await pi.callTool("survey")).text).toContain("did not allow this write call");
	expect(pi.fs.exists("a.txt")).toBe(false);
});

test.for([
	["rm -rf ~\r\x1b[2Kls", "rm -rf ~\\u{d}\\u{1b}[2Kls"],
	["cat \u202etxt.hs", "cat \\u{202e}txt.hs"],
	["cd docs\r\necho 日本語 👩‍💻", "cd docs\necho 日本語 👩‍💻"],
])("the dialog shows %j as text", async ([command, shown], { createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", "No");

	await pi.callTool("bash", { command });

	expect(dialogs(pi)).toEqual([["Allow bash?", shown]]);
});

test.for([
	["lines", "\n".repeat(500)],
	["characters", "x".repeat(20_000)],
	["wide characters", "語".repeat(5000)],
])("a command of very many %s keeps both its ends on a small screen", async ([, middle], { createPi }) => {
	const pi = await createPi({ ...armed, terminal: { columns: 80, rows: 24 } });
	pi.model.reply(toolCall("bash", { command: `echo start ${middle}; rm -rf end` }), say("Stopped."));

	await pi.terminal.type("Go");
	await pi.terminal.press("enter");
	await pi.terminal.waitFor("lines not shown");

	expect(pi.terminal.text()).toMatch(
		/Allow bash\?\s+echo start[\s\S]+rm\s+-rf\s+end\s+→ No\s+Yes\s+Yes, and allow this for the session/,
	);
	await pi.terminal.press("escape");
	await pi.terminal.waitFor("Stopped.");
});
