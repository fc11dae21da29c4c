import { describe, expect, onTestFinished, test } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { startFakePi } from "../../src/testing/start.ts";
import { faultOf, start, textResult, tool } from "../support.ts";
import { delay, host, lines, startWithCommand } from "./support.ts";

const withTool = (execute) => start({ terminal: true, extensions: [(api) => api.registerTool(tool("work", execute))] });

describe("the screen is up to date", () => {
	test("after prompt", async () => {
		const pi = await start({ terminal: true });
		await pi.prompt("Question", [say("Answer")]);
		expect(pi.terminal.text()).toMatch(/Question\s+Answer/);
		expect(pi.terminal.text()).not.toContain("Working");
	});

	test("after a call on pi.ctx", async () => {
		const pi = await start({ terminal: true });
		pi.ctx.ui.setStatus("mine", "at once");
		expect(pi.terminal.text()).toContain("at once");
	});

	test("after a key whose run takes real time", async () => {
		const pi = await withTool(() => delay(30).then(() => textResult("worked")));
		pi.model.reply(toolCall("work", {}), say("Finished"));
		await pi.terminal.type("Start\n");
		expect(pi.terminal.text()).toMatch(/worked\s+Finished/);
	});

	test("after a shortcut that takes real time", async () => {
		const handler = (ctx) => delay(30).then(() => ctx.ui.notify("Pressed"));
		const pi = await start({ terminal: true, extensions: [(api) => api.registerShortcut("ctrl+alt+k", { handler })] });
		await pi.terminal.press("ctrl+alt+k");
		expect(pi.terminal.text()).toContain("Pressed");
		expect(pi.ui.notifications).toEqual([{ message: "Pressed", type: "info" }]);
	});

	test("after a key that leads from one dialog to the next", async () => {
		const pi = await startWithCommand(async ({ ui }) => {
			await delay(20);
			const name = await ui.input("Name?");
			await delay(20);
			await ui.custom(async () => delay(20).then(() => lines(`Hello ${name}`)));
		});
		await pi.terminal.type("/go\n");
		expect(pi.terminal.text()).toContain("Name?");
		await pi.terminal.type("Ada\n");
		expect(pi.terminal.text()).toContain("Hello Ada");
	});

	test("after one of Pi's own commands", async () => {
		const pi = await start({ terminal: true, extensions: [(api) => api.on("session_start", () => delay(20))] });
		pi.processes.on("ls", () => delay(20).then(() => ({ stdout: "listed" })));
		await pi.terminal.type("/reload\n");
		expect(pi.terminal.text()).toContain("Reloaded");
		await pi.terminal.type("!ls\n");
		expect(pi.terminal.text()).toContain("listed");
	});

	test("with completions that come late", async () => {
		const getArgumentCompletions = () => delay(20).then(() => [{ value: "staging", label: "staging" }]);
		const extension = (api) => api.registerCommand("deploy", { getArgumentCompletions, handler: async () => {} });
		const pi = await start({ terminal: true, extensions: [extension] });
		await pi.terminal.type("/deploy s");
		expect(pi.terminal.text()).toContain("→ staging");
	});

	test("under an overlay that stays open", async () => {
		const pi = await withTool(() => delay(30).then(() => textResult("worked")));
		const overlayOptions = { nonCapturing: true, anchor: "top-right", width: 10 };
		void pi.ctx.ui.custom(() => lines("panel"), { overlay: true, overlayOptions });
		pi.model.reply(toolCall("work", {}), say("Finished"));
		await pi.terminal.type("Start\n");
		expect(pi.terminal.text()).toMatch(/panel[\s\S]*Finished/);
	});
});

describe("a key doesn't wait for what waits for the test", () => {
	test("a step, which escape then aborts", async () => {
		const pi = await start({ terminal: true });
		pi.model.reply(() => new Promise(() => {}));
		await pi.terminal.type("Start\n");
		expect(pi.terminal.text()).toContain("Working");

		await pi.terminal.type("Change course\n");
		expect(pi.terminal.text()).toContain("Steering: Change course");

		await pi.terminal.press("escape");
		expect(pi.terminal.text()).toContain("Operation aborted");
		expect(pi.ctx.isIdle()).toBe(true);
	});

	test("a tool, which is slow to stop", async () => {
		const pi = await withTool(async (_id, _args, signal) => {
			await new Promise((resolve) => signal.addEventListener("abort", resolve));
			return delay(30).then(() => textResult("stopped"));
		});
		pi.model.reply(toolCall("work", {}));
		await pi.terminal.type("Start\nand a line that is typed while the tool waits");
		expect(pi.ctx.isIdle()).toBe(false);

		await pi.terminal.press("escape");
		expect(pi.terminal.text()).toContain("stopped");
	});
});

describe("dialogs", () => {
	test.each([
		["confirm", ["Sure?", "Really"], ["down", "enter"], false],
		["select", ["Pick", ["a", "b"]], ["down", "enter"], "b"],
		["input", ["Name"], ["x", "enter"], "x"],
		["editor", ["Edit", "old"], ["!", "enter"], "old!"],
		["select", ["Pick", ["a"]], ["escape"], undefined],
	])("%s%j of an un-awaited command takes %j", async (method, args, keys, result) => {
		const pi = await startWithCommand(({ ui }) => delay(10).then(() => ui[method](...args)));
		const command = pi.command("/go");
		await pi.terminal.press(...keys);
		await command;
		expect(pi.ui.calls).toEqual([{ method, args, result }]);
	});

	test.each([
		["confirm", ({ ui }) => ui.confirm("Open", "")],
		["custom", ({ ui }) => ui.custom(() => lines("Open"))],
	])("a %s that opens at once doesn't use up a key's patience", async (_, open) => {
		const extension = (api) => api.registerCommand("go", { handler: (_args, ctx) => open(ctx) });
		const { pi, wiring } = await startFakePi(host, { terminal: true, extensions: [extension] });
		onTestFinished(pi.dispose);
		void pi.command("/go");
		await pi.terminal.waitFor("Open");
		await pi.terminal.waitFor("Open");
		expect(wiring.activity.isBusy()).toBe(false);
	});

	test("a queued answer needs no key", async () => {
		const pi = await startWithCommand(async ({ ui }) => {
			const answers = [await ui.confirm("Sure?", ""), await ui.custom(() => lines("mine"))];
			await delay(20);
			ui.notify(`Got ${answers}`);
		});
		pi.ui.answer("confirm", true);
		pi.ui.answer("custom", 7);
		await pi.terminal.type("/go\n");
		expect(pi.terminal.text()).toContain("Got true,7");
	});

	test("one in session_start doesn't hang start-up", async () => {
		const ask = (api) =>
			api.on("session_start", async (_, { ui }) => ui.notify(`Chose ${await ui.select("Pick", ["a"])}`));
		const pi = await start({ terminal: true, extensions: [ask] });
		expect(pi.terminal.text()).toContain("Pick");
		await pi.terminal.press("enter");
		expect(pi.terminal.text()).toContain("Chose a");
		await pi.prompt("Question", [say("Answer")]);
		expect(pi.terminal.text()).toContain("Answer");

		await pi.session.restart();
		expect(pi.terminal.text()).toContain("Pick");
	});

	test("dispose dismisses one that is open", async () => {
		const pi = await startWithCommand(({ ui }) => ui.confirm("Sure?", ""));
		const command = pi.command("/go");
		await pi.terminal.waitFor("Sure?");
		await pi.dispose();
		await command;
		expect(pi.ui.calls[0].result).toBe(false);
	});
});

describe("waitFor", () => {
	test("sees what a timer draws", async () => {
		const pi = await startWithCommand(({ ui }) => void setTimeout(() => ui.setStatus("job", "job 42 done"), 30));
		await pi.command("/go");
		await pi.terminal.waitFor(/job \d+ done/g);
		expect(pi.terminal.text()).toContain("job 42 done");
	});

	test("fails with the screen and the test's line", async () => {
		const pi = await start({ terminal: true });
		await pi.terminal.type("costs $& more");
		const error = await pi.terminal.waitFor("absent", { timeout: 20 }).catch((error) => error);
		expect(error.message).toBe(`The screen did not show "absent" within 20 ms. It shows:\n\n${pi.terminal.text()}\n`);
		expect(error.stack).toContain("costs $& more");
		expect(error.stack).toContain("waiting.test.ts");
	});

	test("fails with the fault that keeps the text from coming", async () => {
		const pi = await startWithCommand((_ctx, api) => void setTimeout(() => api.sendUserMessage("Hi"), 20));
		await pi.command("/go");
		expect((await faultOf(pi.terminal.waitFor("absent", { timeout: 600_000 }))).code).toBe("model-unscripted");
	});
});
