import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { skill } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import { CONFIG, excluding, listedSkills, saved, withConfig } from "./fixtures.ts";

test.for(["tui", "rpc", "json", "print"] as const)("disables and enables in %s mode", async (mode, { createPi }) => {
	const pi = await createPi({ ...withConfig(), mode });

	await pi.command("/skills-injection disable pdf");
	expect(await listedSkills(pi)).toEqual(["docker", "sql"]);

	await pi.command("/skills-injection enable pdf");
	expect(await listedSkills(pi)).toEqual(["docker", "pdf", "sql"]);
});

test("saving keeps other keys and the names of skills that aren't installed", async ({ createPi }) => {
	const pi = await createPi(withConfig('\ufeff{\r\n"note": "日本語",\r\n"excluded": ["elsewhere"]\r\n}'));

	await pi.command("/skills-injection disable pdf");

	expect(saved(pi)).toEqual({ note: "日本語", excluded: ["elsewhere", "pdf"] });
});

test("saving keeps a link and the file's mode, and leaves no other file", async ({ createPi, skip }) => {
	skip(process.platform === "win32", "A disk on Windows has no modes.");
	const pi = await createPi({ ...withConfig(), storage: "disk" });
	const [link, target] = [join(pi.fs.agentDir, "skills-injection.json"), join(pi.fs.home, "dotfiles/skills.json")];
	pi.fs.write(target, "{}");
	chmodSync(target, 0o600);
	symlinkSync(target, link);

	await pi.command("/skills-injection disable pdf");

	expect(saved(pi)).toEqual({ excluded: ["pdf"] });
	expect(lstatSync(link).isSymbolicLink()).toBe(true);
	expect(statSync(target).mode & 0o777).toBe(0o600);
	expect(readdirSync(join(pi.fs.home, "dotfiles"))).toEqual(["skills.json"]);
});

test("a link that leads nowhere is reported, and not replaced", async ({ createPi }) => {
	const pi = await createPi(withConfig());
	const link = join(pi.fs.agentDir, "skills-injection.json");
	symlinkSync(join(pi.fs.home, "unmounted/skills.json"), link);

	await pi.command("/skills-injection disable pdf");

	expect(pi.ui.notifications.at(-1)?.message).toContain(`Could not save ${link}`);
	expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test.for([
	["disable pfd", 'No skill is named "pfd". Skills: docker, pdf, sql.'],
	["disable zap", "zap sets disable-model-invocation, so it is never in the system prompt."],
	["disable", "Usage: /skills-injection disable <name>"],
	["summary maybe", "Usage: /skills-injection summary <on|off>"],
])("%s gets a warning and saves nothing", async ([args, message], { createPi }) => {
	const pi = await createPi(withConfig());

	await pi.command(`/skills-injection ${args}`);

	expect(pi.ui.notifications.at(-1)).toEqual({ type: "warning", message });
	expect(pi.fs.exists(CONFIG)).toBe(false);
});

test.for(['{ "excluded": ["pdf",] }', '{ "excluded": "pdf" }', '["pdf"]', "null", ""])(
	"the broken file %j gets one warning, excludes nothing and is never overwritten",
	async (config, { createPi }) => {
		const pi = await createPi(withConfig(config));
		const warnings = () => pi.ui.notifications.filter(({ type }) => type === "warning");

		expect(await listedSkills(pi)).toEqual(["docker", "pdf", "sql"]);
		expect(warnings()).toMatchObject([{ message: expect.stringContaining("skills-injection.json") }]);

		await pi.command("/skills-injection disable sql");
		await pi.command("/skills-injection");
		expect(warnings()).toHaveLength(3);
		expect(pi.fs.read(CONFIG)).toBe(config);
	},
);

test("with no UI, a warning goes to stderr", async ({ createPi }) => {
	using stderr = vi.spyOn(console, "error").mockImplementation(() => {});

	await createPi({ ...withConfig("{"), mode: "print" });

	expect(stderr).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("skills-injection.json"));
});

test.for([
	["", ["enable ", "disable ", "summary "]],
	["enable ", ["enable pdf"]],
	["disable ", ["disable docker", "disable sql"]],
	["disable s", ["disable sql"]],
	["disable sql", []],
	["summary o", ["summary on", "summary off"]],
	["summary off", []],
] as const)("completes %j", async ([typed, values], { createPi }) => {
	const pi = await createPi(withConfig(excluding("pdf")));

	const completions = await pi.completions(`/skills-injection ${typed}`);

	expect(completions.map(({ value }) => value)).toEqual(values);
});

test("where there is no terminal for the list, it gives the summary", async ({ createPi }) => {
	const pi = await createPi({ ...withConfig(), mode: "rpc" });
	pi.fs.write(CONFIG, excluding("pdf"));

	await pi.command("/skills-injection");

	expect(pi).toHaveNotified("forbidden (1): pdf");
});

test("a whole name runs at the first Enter, also when a longer one starts with it", async ({ createPi }) => {
	const { extensions, files } = withConfig();
	const longer = { ".pi/skills/pdf-tools": skill({ name: "pdf-tools", description: "Edits PDFs" }) };
	const pi = await createPi({ extensions, files: { ...files, ...longer }, terminal: true });

	await pi.terminal.type("/skills-injection disable pdf\n");

	expect(saved(pi)).toEqual({ excluded: ["pdf"] });
});

test("the summary can be silenced, and brought back", async ({ createPi }) => {
	const pi = await createPi(withConfig(excluding("pdf")));
	const summaries = () => pi.ui.notifications.filter(({ message }) => message.startsWith("Skills injection"));

	await pi.command("/skills-injection summary off");
	await pi.session.new();
	expect(await listedSkills(pi)).toEqual(["docker", "sql"]);
	expect(saved(pi)).toEqual({ excluded: ["pdf"], summary: false });
	expect(summaries()).toHaveLength(1);

	await pi.command("/skills-injection summary on");
	await pi.session.new();
	expect(summaries()).toHaveLength(2);
});

test("the choices made in @cnife/pi-skills-injection count until ours are saved", async ({ createPi }) => {
	const theirs = "~/.pi/agent/cnife-skills-injection.json";
	const pi = await createPi(withConfig());
	pi.fs.write(theirs, excluding("pdf", "sql"));
	expect(await listedSkills(pi)).toEqual(["docker"]);

	await pi.command("/skills-injection enable sql");

	expect(await listedSkills(pi)).toEqual(["docker", "sql"]);
	expect(saved(pi)).toEqual({ excluded: ["pdf"] });
	expect(pi.fs.read(theirs)).toBe(excluding("pdf", "sql"));
});
