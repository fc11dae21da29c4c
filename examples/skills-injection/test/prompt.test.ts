import { join } from "node:path";
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say, skill } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import { CONFIG, excluding, listedSkills, withConfig } from "./fixtures.ts";

test("leaves an excluded skill out, and follows an edit by hand with no reload", async ({ createPi }) => {
	const pi = await createPi(withConfig(excluding("pdf")));
	expect(await listedSkills(pi)).toEqual(["docker", "sql"]);

	pi.fs.write(CONFIG, excluding("sql"));

	expect(await listedSkills(pi)).toEqual(["docker", "pdf"]);
});

test.for([undefined, "{}", excluding(), excluding("not-installed")])(
	"the config %s leaves the prompt as it is",
	async (config, { createPi }) => {
		const pi = await createPi(withConfig(config));

		const { systemPrompt } = await pi.fire("before_agent_start", { prompt: "Hi" });

		expect(systemPrompt).toContain("<skills>");
		expect(systemPrompt).toBe(pi.ctx.getSystemPrompt());
	},
);

test("with every skill excluded, the section is gone", async ({ createPi }) => {
	const pi = await createPi(withConfig(excluding("docker", "pdf", "sql")));

	expect((await pi.fire("before_agent_start", { prompt: "Hi" })).systemPrompt).not.toContain("<skills>");
});

test("/skill:name still works for an excluded skill", async ({ createPi }) => {
	const pi = await createPi(withConfig(excluding("pdf")));

	const run = await pi.command("/skill:pdf", [say("Which file?")]);

	expect(JSON.stringify(run.requests[0]?.messages)).toContain("Use pdftotext.");
});

test.for([
	[undefined, "injected (3): docker, pdf, sql\nforbidden (0): 0"],
	[excluding("sql", "pdf", "zap", "not-installed"), "injected (1): docker\nforbidden (2): pdf, sql"],
])("starts with a summary of the config %s", async ([config, lines], { createPi }) => {
	const pi = await createPi(withConfig(config));
	await listedSkills(pi);

	expect(pi.ui.notifications).toEqual([
		{ type: "info", message: `Skills injection\n${lines}\nnon-injectable (1): zap` },
	]);
});

test("a skill that another extension adds is announced, and can be excluded", async ({ createPi }) => {
	const { extensions, files } = withConfig();
	const addsSkill = (api: ExtensionAPI) =>
		void api.on("resources_discover", ({ cwd }) => ({ skillPaths: [join(cwd, "extra")] }));
	const pi = await createPi({
		extensions: [...extensions, addsSkill],
		files: { ...files, "extra/lint": skill({ name: "lint", description: "Lints" }) },
	});
	expect(await listedSkills(pi)).toContain("lint");
	expect(pi).toHaveNotified("injected (4): docker, lint, pdf, sql");

	await pi.command("/skills-injection disable lint");

	expect(await listedSkills(pi)).not.toContain("lint");
});

test.for([
	[["pdf"], ["docker", "sql"]],
	[["docker", "pdf", "sql"], []],
])("after %j is disabled in mid-session, no system message has the old list", async ([names, left], { createPi }) => {
	const pi = await createPi(withConfig());
	let sent: unknown[] = [];
	pi.api.on("context_with_system", ({ messages }) => {
		sent = messages.filter(({ role }) => role === "system");
	});
	await listedSkills(pi);

	for (const name of names ?? []) await pi.command(`/skills-injection disable ${name}`);

	expect(await listedSkills(pi)).toEqual(left);
	expect(sent).toHaveLength(1);
	expect(
		JSON.stringify(sent)
			.match(/(?<=<name>)\w+/g)
			?.sort() ?? [],
	).toEqual(left);
});

test("a change of tools that Pi records along with the new list is kept", async ({ createPi }) => {
	const pi = await createPi(withConfig());
	await listedSkills(pi);
	await pi.command("/skills-injection disable pdf");
	pi.api.setActiveTools(["read", "ls"]);

	const { requests } = await pi.prompt("Hi", [say("Hello")]);

	expect(requests[0]?.tools.map(({ name }) => name)).toEqual(["read", "ls"]);
});

test("a file of the first release opens as it is, whatever other keys it has", async ({ createPi }) => {
	const file = '{\n  "summary": "my note",\n  "excluded": [\n    "elsewhere",\n    "pdf"\n  ]\n}\n';
	const pi = await createPi(withConfig(file));

	expect(await listedSkills(pi)).toEqual(["docker", "sql"]);
	expect(pi).toHaveNotified("forbidden (1): pdf");
	expect(pi.fs.read(CONFIG)).toBe(file);
});
