import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { isWindows } from "../../../fs/test/systems.ts";
import { createFakePi, say } from "../../src/index.ts";
import { faultOf, start } from "../support.ts";
import { startWithCommand } from "./support.ts";

const shutdowns = (pi) => pi.eventLog.filter(({ type }) => type === "session_shutdown");

function spyOn(owner, method) {
	const spy = vi.spyOn(owner, method).mockImplementation(() => true);
	onTestFinished(() => spy.mockRestore());
	return spy;
}

describe("Pi quits, and the process doesn't", () => {
	test.each([
		["ctrl+d", (pi) => pi.terminal.press("ctrl+d")],
		["/quit", (pi) => pi.terminal.type("/quit\n")],
		["ctx.shutdown()", (pi) => pi.command("/go")],
	])("on %s", async (_, quit) => {
		const exit = spyOn(process, "exit");
		const pi = await startWithCommand((ctx) => ctx.shutdown());
		await pi.prompt("Question", [say("Answer")]);

		await quit(pi);

		expect(shutdowns(pi)).toMatchObject([{ reason: "quit" }]);
		expect(pi.terminal.text()).toContain("Answer");
		await expect(pi.terminal.press("x")).rejects.toThrow("Pi has quit");
		await expect(pi.terminal.waitFor("absent")).rejects.toThrow("before Pi quit");
		await pi.session.restart();
		await pi.terminal.type("typed again");
		expect(pi.terminal.text()).toMatch(/Answer[\s\S]*typed again/);
		await pi.dispose();
		expect(shutdowns(pi)).toHaveLength(2);
		expect(exit).not.toHaveBeenCalled();
	});

	test.each(["session_start", "agent_start"])("on ctx.shutdown() in %s", async (event) => {
		const pi = await start({ terminal: true, extensions: [(api) => api.on(event, (_, ctx) => ctx.shutdown())] });
		if (event === "agent_start") await pi.prompt("Question", [say("Answer")]);
		expect(shutdowns(pi)).toHaveLength(1);
	});

	test("on an error that is fatal to Pi, which is a fault", async () => {
		const exit = spyOn(process, "exit");
		const pi = await startWithCommand((ctx) => ctx.fork("no-such-entry"));
		const fault = await faultOf(pi.command("/go"));
		expect(fault.code).toBe("handler-error");
		expect(fault.message).toContain("Pi would crash. Failed to fork session");
		await expect(pi.terminal.press("x")).rejects.toThrow("Pi has quit");
		expect(exit).not.toHaveBeenCalled();
	});
});

test("ctrl+z and the clipboard don't reach the machine", async () => {
	const kill = spyOn(process, "kill");
	const pi = await start({ terminal: true });
	await pi.terminal.press("ctrl+z", "ctrl+v");
	// On Windows, Pi has no key for suspending.
	expect(pi.terminal.text()).toMatch(isWindows ? /has no clipboard/ : /can't be suspended[\s\S]*has no clipboard/);
	expect(kill).not.toHaveBeenCalled();
});

test("the process is as it was after dispose", async () => {
	const listeners = (emitter) => emitter.eventNames().map((name) => [name, emitter.listenerCount(name)]);
	const state = () => ({
		listeners: [process, process.stdout, process.stderr].map(listeners),
		globals: [fetch, Response, WebSocket, globalThis[Symbol.for("undici.globalDispatcher.1")]],
	});
	await start();
	const before = state();

	const pi = await createFakePi({ terminal: true });
	await pi.prompt("Question", [say("Answer")]);
	await pi.session.restart();
	await pi.dispose();

	expect(state().listeners).toEqual(before.listeners);
	for (const [index, value] of state().globals.entries()) expect(value).toBe(before.globals[index]);
});

test("a script that uses the terminal prints nothing, and ends by itself", async () => {
	const { stdout, stderr } = await promisify(execFile)(process.execPath, [join(import.meta.dirname, "script.ts")]);
	expect({ stdout, stderr }).toEqual({ stdout: "disposed\n", stderr: "" });
});

test("a test's fake timers don't hang the terminal", async () => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const pi = await start({ terminal: true });
	await pi.terminal.type("typed");
	expect(pi.terminal.text()).toContain("typed");
});

test("several terminals keep their own screens and keys", async () => {
	const rebound = { "~/.pi/agent/keybindings.json": JSON.stringify({ "tui.input.submit": "ctrl+s" }) };
	const all = await Promise.all([rebound, {}, {}].map((files) => start({ terminal: true, files })));

	await Promise.all(
		all.map(async ({ model, terminal }, index) => {
			model.reply(say(`Answer ${index}`));
			await terminal.type(`Question ${index}`);
			await terminal.press(index === 0 ? "ctrl+s" : "enter");
		}),
	);

	const shown = all.map(({ terminal }) => terminal.text().match(/(Question|Answer) \d/g));
	expect(shown).toEqual([0, 1, 2].map((index) => [`Question ${index}`, `Answer ${index}`]));
});

describe("the screen follows the session", () => {
	async function startTalking() {
		const status = (api) => api.on("session_start", ({ reason }, { ui }) => ui.setStatus("why", `after ${reason}`));
		const pi = await start({ terminal: true, extensions: [status] });
		await pi.prompt("First", [say("One")]);
		await pi.prompt("Second", [say("Two")]);
		const second = pi.session.entries.findLast(({ message }) => message?.role === "user").id;
		return { pi, second };
	}

	test.each([
		["reload", ["One", "Two", "after reload"]],
		["new", ["after new"]],
		["fork", ["One", "after fork"]],
		["navigate", ["One", "after startup"]],
		["restart", ["One", "Two", "after startup"]],
	])("through %s", async (change, shown) => {
		const { pi, second } = await startTalking();
		await pi.session[change](second);
		expect(pi.terminal.text().match(/One|Two|after \w+/g)).toEqual(shown);

		pi.model.reply(say("Three"));
		await pi.terminal.type("Third\n");
		expect(pi.terminal.text()).toContain("Three");
	});

	test("through Pi's own picker", async () => {
		const { pi } = await startTalking();
		await pi.terminal.type("/fork\n");
		await pi.terminal.press("enter");
		expect(pi.terminal.text().match(/One|Two|after \w+/g)).toEqual(["One", "after fork"]);
	});

	test("and keeps its size", async () => {
		const pi = await start({ terminal: { columns: 100 } });
		expect(pi.terminal.text()).toMatch(/^─{100}$/m);
		await pi.terminal.resize(60, 12);
		await pi.session.restart();
		expect(pi.terminal.text()).toMatch(/^─{60}$/m);
	});
});
