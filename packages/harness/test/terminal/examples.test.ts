import { expect, test } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { piExample, start } from "../support.ts";

const QUESTION = { question: "Which database?", options: [{ label: "Postgres" }, { label: "SQLite" }] };

test("tools.ts is toggled by keys", async () => {
	const { api, terminal, session } = await start({ terminal: true, extensions: [piExample("tools.ts")] });

	await terminal.type("/tools\n");
	expect(terminal.text()).toMatch(/→ read +enabled/);
	await terminal.press("down", "enter");
	expect(terminal.text()).toMatch(/→ bash +disabled/);
	await terminal.press("escape");

	expect(terminal.text()).not.toContain("Tool Configuration");
	expect(api.getActiveTools()).toEqual(["read", "edit", "write"]);
	await session.reload();
	expect(api.getActiveTools()).not.toContain("bash");
});

test("question.ts is answered with an option", async () => {
	const pi = await start({ terminal: true, extensions: [piExample("question.ts")] });

	const run = pi.prompt("Set up storage", [toolCall("question", QUESTION), say("SQLite it is.")]);
	await pi.terminal.waitFor("> 1. Postgres");
	await pi.terminal.press("down", "enter");

	expect(pi.terminal.text()).toMatch(/✓ 2\. SQLite[\s\S]*SQLite it is\./);
	expect((await run).toolResults[0].text).toBe("User selected: 2. SQLite");
});

test("question.ts is answered in its editor", async () => {
	const pi = await start({ terminal: true, extensions: [piExample("question.ts")] });

	const call = pi.callTool("question", QUESTION);
	await pi.terminal.press("down", "down", "enter");
	await pi.terminal.type("Ærø 数据库 👩‍💻\n");

	expect((await call).text).toBe("User wrote: Ærø 数据库 👩‍💻");
	expect(pi.terminal.text()).toContain("(wrote) Ærø 数据库 👩‍💻");
});

test("plan-mode goes from plan to execution", async () => {
	const { api, fs, model, prompt, terminal } = await start({
		terminal: { rows: 40 },
		extensions: [piExample("plan-mode/index.ts")],
	});
	await terminal.press("ctrl+alt+p");
	expect(terminal.text()).toContain("⏸ plan");
	expect(api.getActiveTools()).not.toContain("write");

	model.reply(say("Plan:\n1. Draft the greeting file\n2. Proofread the greeting"));
	await terminal.type("Plan a greeting\n");
	expect(terminal.text()).toMatch(/Plan mode - what next\?\s+→ Execute the plan/);

	const lastStep = Promise.withResolvers();
	// The list of steps and the order to execute them are a turn each.
	model.reply(say("Noted."), toolCall("write", { path: "hello.txt", content: "Hello" }), () => lastStep.promise);
	await terminal.press("enter");
	expect(fs.read("hello.txt")).toBe("Hello");
	expect(terminal.text()).toMatch(/☐ Draft the greeting file[\s\S]*📋 0\/2/);

	lastStep.resolve(say("[DONE:1] [DONE:2]"));
	await terminal.waitFor("[DONE:2]");
	expect(terminal.text()).not.toContain("📋");
	await prompt("Thanks", [say("Any time.")]);
	expect(terminal.text()).toContain("Plan Complete!");
});
