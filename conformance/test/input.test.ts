import { say } from "@pi-testkit/harness";
import { describe, expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, piExample } from "../src/paths.ts";
import { MODES, prompt } from "../src/scenario.ts";
import { eventsOf, saved, skillFile, userTexts } from "./support.ts";

describe.each(MODES)("in %s mode", (mode) => {
	test("skills, templates and context files reach the model", async () => {
		const real = await agree({
			mode,
			wasAsked: true,
			files: {
				"AGENTS.md": "Use tabs.",
				".pi/skills/near/SKILL.md": skillFile("near"),
				"~/.agents/skills/far/SKILL.md": skillFile("far"),
				"~/.pi/agent/prompts/fix.md": "Fix $1, then $2.",
			},
			actions: [prompt("/skill:far now", say("One.")), prompt('/fix "the build" rest', say("Two."))],
		});
		expect(real.requests[0].systemPrompt).toMatch(/Use tabs\..*All about near.*All about far/s);
		expect(userTexts(real.requests[1])).toEqual([
			expect.stringContaining("Steps for far."),
			"Fix the build, then rest.",
		]);
	});

	test("input is handled, a command runs, and an unknown one goes to the model", async () => {
		const real = await agree({
			mode,
			extensions: [piExample("input-transform.ts"), piExample("pirate.ts")],
			actions: [prompt("ping"), prompt("/pirate"), prompt("/tpyo", say("Arr?"))],
		});
		expect(real.requests.map(userTexts)).toEqual([["/tpyo"]]);
		expect(real.requests[0].systemPrompt).toContain("PIRATE");
	});
});

test("a command starts a run", async () => {
	const real = await agree({
		extensions: [piExample("send-user-message.ts")],
		actions: [prompt("/ask Why?", say("So."))],
	});
	expect(eventsOf(real, "input")).toMatchObject([{ text: "Why?", source: "extension" }]);
});

test("an extension adds a skill and a template", async () => {
	const real = await agree({
		extensions: [piExample("dynamic-resources")],
		actions: [prompt("/dynamic", say("Seen."))],
	});
	expect(real.requests[0].systemPrompt).toContain("dynamic-resources");
	expect(userTexts(real.requests[0])).not.toEqual(["/dynamic"]);
});

test("a prompt has an image", async () => {
	const data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
	const images = [{ type: "image", mimeType: "image/png", data }];
	const real = await agree({ actions: [{ ...prompt("What is this?", say("A dot.")), options: { images } }] });
	expect(real.requests[0].messages[0].content).toMatchObject([{ type: "text" }, { type: "image" }]);
});

test("an extension changes the model and its thinking level", async () => {
	const real = await agree({
		extensions: [fixture("controls"), fixture("context-probe")],
		models: [{ id: "small" }, { id: "large", reasoning: true }],
		actions: [prompt("One", say("1")), prompt("/do-model large"), prompt("Two", say("2")), { do: "new" }],
	});
	expect(real.requests).toMatchObject([{ model: "scripted/small" }, { model: "scripted/large" }]);
	expect(saved(real, "context")[0].model.id).toBe("small");
});
