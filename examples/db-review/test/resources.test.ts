import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { assert, expect } from "vitest";

const installed = { packages: [new URL("..", import.meta.url)] };

test("Pi finds the skill, the template and the theme, and has no complaint", async ({ createPi }) => {
	const { resources } = await createPi(installed);

	expect(resources.skills).toMatchObject([{ name: "db-review" }]);
	expect(resources.prompts).toMatchObject([{ name: "ddl", argumentHint: "[revisions or paths]" }]);
	expect(resources.themes).toMatchObject([{ name: "db-review" }]);
	expect(resources.diagnostics).toEqual([]);
});

test("the model is told when to use the skill, but not yet how", async ({ createPi }) => {
	const pi = await createPi(installed);

	const { systemPrompt } = await pi.fire("before_agent_start", { prompt: "Is this migration safe?" });

	expect(systemPrompt).toContain("Reviews database migrations");
	expect(systemPrompt).not.toContain("extract-ddl.mjs");
});

test("/skill:db-review sends the instructions with the request", async ({ createPi }) => {
	const pi = await createPi(installed);

	const run = await pi.command("/skill:db-review check 0042", [say("Safe to deploy")]);

	expect(JSON.stringify(run.requests[0]?.messages)).toMatch(/extract-ddl\.mjs.*check 0042/);
});

test("every file that the skill names is there", async ({ createPi }) => {
	const [skill] = (await createPi(installed)).resources.skills;
	assert(skill);

	const named = new Set(readFileSync(skill.filePath, "utf8").match(/(scripts|references|assets)\/[\w.-]+\w/g));

	expect(named.size).toBeGreaterThan(0);
	expect([...named].filter((path) => !existsSync(join(skill.baseDir, path)))).toEqual([]);
});

test.for([
	["/ddl", "`git diff HEAD`"],
	["/ddl main...HEAD -- db", "`git diff main...HEAD -- db`"],
] as const)("%s asks for a review of %s", async ([line, diff], { createPi }) => {
	const pi = await createPi(installed);

	const run = await pi.command(line, [say("Safe to deploy")]);

	expect(JSON.stringify(run.requests[0]?.messages)).toContain(diff);
});

test("the theme draws an edit in blue and orange on Pi's screen", async ({ createPi }) => {
	const pi = await createPi({
		...installed,
		terminal: true,
		settings: { theme: "db-review" },
		files: { "schema.sql": "DROP TABLE a;\n" },
	});

	await pi.callTool("edit", { path: "schema.sql", edits: [{ oldText: "DROP TABLE a;", newText: "SELECT 1;" }] });
	await pi.terminal.waitFor("SELECT 1;");

	const lines = pi.terminal.text({ ansi: true }).split("\n");
	expect(lines.find((line) => line.includes("SELECT"))).toContain("38;2;108;184;255");
	expect(lines.find((line) => line.includes("DROP"))).toContain("38;2;255;164;92");
});
