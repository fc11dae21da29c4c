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
