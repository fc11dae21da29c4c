import { expect, onTestFinished, test, vi } from "vitest";
import { say, toolCall } from "../../src/index.ts";
import { start } from "../support.ts";
import { delay, host, lines, startWithCommand } from "./support.ts";

/** The screens of one run: before the first reply, while a command runs, and at the end. */
async function screensOf(storage, slowness) {
	const pi = await start({ terminal: { columns: 50 }, storage });
	const [step, command] = [Promise.withResolvers(), Promise.withResolvers()];
	const screens = [];
	async function look(wanted) {
		await pi.terminal.waitFor(wanted);
		await delay(slowness);
		screens.push({ text: pi.terminal.text(), ansi: pi.terminal.text({ ansi: true }), ...pi.ctx.getContextUsage() });
	}
	pi.processes.on("pwd", () => command.promise);

	const run = pi.prompt("Where am I?", [() => step.promise, say(`You are in **${pi.fs.cwd}** now.`)]);
	await look("Working");
	step.resolve(toolCall("bash", { command: "pwd" }));
	await look("Elapsed");
	command.resolve({ stdout: `${pi.fs.cwd}\n` });
	await run;
	await look("Took");
	return screens;
}

test("the screen depends on neither the storage nor the time that things take", async () => {
	const [quick, slow] = await Promise.all([screensOf("memory", 0), screensOf("disk", 250)]);
	// The model's own words are counted as they are, and here they have a path in them.
	for (const screens of [quick, slow]) screens[2] = screens[2].text.split("\n").slice(0, -1).join("\n");
	expect(slow).toEqual(quick);
	expect(quick[2]).toMatch(/\$ pwd\s+~\/work\/project\s+Took 0\.0s\s+You are in ~\/work\/project now\./);
});

test("it starts with only the editor and the footer", async () => {
	vi.stubEnv("TERM_PROGRAM", "kitty");
	vi.stubEnv("TMUX", "1");
	onTestFinished(vi.unstubAllEnvs);
	const pi = await start({ terminal: { columns: 30, rows: 6 } });

	const rule = "─".repeat(30);
	expect(pi.terminal.text().split("\n")).toEqual([
		"",
		rule,
		"",
		rule,
		"~/work/project",
		"0.0%/128k (auto)         model",
	]);
	expect(pi.fs.changes()).toEqual({ created: [], modified: [], deleted: [] });
	expect(pi.processes.calls).toEqual([]);
});

test("the settings can bring Pi's banner back", async () => {
	const pi = await start({ terminal: true, settings: { quietStartup: false } });
	expect(pi.terminal.text()).toContain(`v${host.installed.version}`);
});

test("a component's own lines have no temp path either", async () => {
	const pi = await startWithCommand(({ ui, cwd }) => ui.setWidget("w", () => lines(cwd)), {
		terminal: { columns: 200 },
	});
	await pi.command("/go");
	expect(pi.terminal.text().match(/\S*\/work\/project/g)).toEqual(["~/work/project", "~/work/project"]);
});

test("ansi keeps colours and styles, wherever the tests' output goes", async () => {
	const pi = await startWithCommand(({ ui }) =>
		ui.setWidget("w", () => lines(`${ui.theme.bold("bold")} \x1b[38;2;1;2;3m界\x1b[39m \x1b[41mred\x1b[0m`)),
	);
	await pi.command("/go");
	expect(pi.terminal.text()).toMatch(/^bold 界 red$/m);
	expect(pi.terminal.text({ ansi: true })).toContain(
		"\n\x1b[1mbold\x1b[0m \x1b[38;2;1;2;3m界\x1b[0m \x1b[48;5;1mred\x1b[0m\n",
	);
});
