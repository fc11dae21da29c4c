import { say, toolCall } from "@pi-testkit/harness";
import { expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, ourExample } from "../src/paths.ts";
import { prompt } from "../src/scenario.ts";
import { skillFile, userTexts } from "./support.ts";

const write = toolCall("write", { path: "a.js", content: "let a" });
const planGate = [ourExample("plan-gate")];

test("plan-gate asks, until a plan is approved", async () => {
	const real = await agree({
		packages: planGate,
		answers: [
			{ kind: "select", value: "No" },
			{ kind: "select", value: "Yes" },
		],
		actions: [prompt("plan: add a", write, toolCall("propose_plan", { steps: ["Write a.js"] }), write, say("Done."))],
	});
	expect(real.toolResults.map(({ blocked }) => blocked)).toEqual([true, false, false]);
});

test("plan-gate stays armed through a restart, and an abort closes its dialog", async () => {
	const meanwhile = { after: "ui_prompt_start", actions: [{ do: "abort" }] };
	const real = await agree({
		packages: planGate,
		answers: [{ kind: "select", hold: true }],
		actions: [prompt("plan: look", say("Seen.")), { do: "restart" }, { ...prompt("Add a", write), meanwhile }],
	});
	expect(real.toolResults).toMatchObject([{ blocked: true }]);
});

test.each(["json", "print"])("plan-gate blocks in %s mode, where nobody can be asked", async (mode) => {
	const real = await agree({
		mode,
		packages: planGate,
		flags: { plan: true },
		actions: [prompt("Add a", write, say("No."))],
	});
	expect(real.toolResults).toMatchObject([{ blocked: true }]);
});

test("skills-injection leaves a skill out, and saves the choice", async () => {
	const real = await agree({
		packages: [ourExample("skills-injection")],
		wasAsked: true,
		files: { ".pi/skills/kept/SKILL.md": skillFile("kept"), "~/.pi/agent/skills/cut/SKILL.md": skillFile("cut") },
		actions: [prompt("/skills-injection disable cut"), prompt("Hello", say("Hi."))],
	});
	expect(real.requests[0].systemPrompt.match(/All about \w+/g)).toEqual(["All about kept"]);
	expect(JSON.parse(real.files[".pi/agent/skills-injection.json"])).toEqual({ excluded: ["cut"] });
});

test("auto-format runs the project's formatter", async () => {
	const real = await agree({
		packages: [ourExample("auto-format")],
		needsDisk: true,
		programs: { node: {} },
		files: {
			".prettierrc": "{}",
			"node_modules/prettier/index.js": `module.exports = {
				resolveConfig: () => ({}),
				getFileInfo: () => ({ inferredParser: "babel" }),
				format: (text) => text + ";",
			};`,
		},
		actions: [prompt("/autoformat trust"), prompt("Add a", write, say("Done."))],
	});
	expect(real.files["work/project/a.js"]).toBe("let a;");
});

test("db-review brings its skill and its template", async () => {
	const real = await agree({
		packages: [ourExample("db-review")],
		extensions: [fixture("context-probe")],
		actions: [prompt("/ddl main...HEAD", say("Safe.")), prompt("/skill:db-review 1.sql", say("Safe."))],
	});
	expect(userTexts(real.requests[1])).toEqual([
		expect.stringMatching(/^[^/].*main\.\.\.HEAD/s),
		expect.stringContaining('<skill name="db-review"'),
	]);
});
