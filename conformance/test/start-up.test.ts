import { say } from "@pi-testkit/harness";
import { expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, piExample } from "../src/paths.ts";
import { MODES, prompt } from "../src/scenario.ts";
import { saved, skillFile, userTexts } from "./support.ts";

const probe = fixture("context-probe");
const hello = prompt("Hello", say("Hi."));
const tagger = (tag: string) =>
	`export default (pi) => pi.on("input", ({ text }) => ({ action: "transform", text: text + " ${tag}" }));`;

test.each(MODES)("in %s mode, ctx and pi tell the same", async (mode) => {
	const real = await agree({ mode, extensions: [probe], flags: { loud: true, colour: "red" }, actions: [hello] });
	expect(saved(real, "context")).toMatchObject(Array(3).fill({ mode, hasUI: mode === "rpc", flags: [true, "red"] }));
});

test.each([
	[true, "Hello [patcher] project user"],
	[false, "Hello [patcher] user"],
	["never", "Hello [patcher] user"],
])("where trusted is %s, the same extensions and resources load in the same order", async (trusted, text) => {
	const real = await agree({
		trusted,
		wasAsked: trusted !== "never",
		extensions: [probe, piExample("project-trust.ts"), fixture("patcher")],
		files: {
			".pi/extensions/project.ts": tagger("project"),
			".pi/skills/near/SKILL.md": skillFile("near"),
			".pi/settings.json": '{ "defaultTools": ["read"] }',
			"~/.pi/agent/extensions/user.ts": tagger("user"),
		},
		actions: [hello],
	});
	expect(userTexts(real.requests[0])[0]).toBe(text);
	expect(real.requests[0].systemPrompt.includes("All about near")).toBe(trusted === true);
});

test("a project with only an extension's own config is trusted unasked", async () => {
	const real = await agree({ trusted: false, extensions: [probe], files: { ".pi/own.json": "{}" }, actions: [hello] });
	expect(saved(real, "context")[0].trusted).toBe(true);
});

test("an extension's commands clash with those of built-in extensions", async () => {
	const real = await agree({
		extensions: [fixture("clash"), probe],
		actions: [prompt("/mcp"), prompt("/llama:1"), hello],
	});
	expect(saved(real, "clash")).toEqual(["mcp", "llama"]);
	expect(saved(real, "context")[0].commands.map(({ name }) => name)).toEqual(["mcp", "llama:1", "llama:2"]);
});

test.each([
	[{ enabledModels: ["scripted/large:high", "scripted/small"] }, "high"],
	[
		{ enabledModels: ["scripted/small", "scripted/large:low"], defaultProvider: "scripted", defaultModel: "large" },
		"low",
	],
	[{ enabledModels: ["scripted/large:low"], defaultProvider: "scripted", defaultModel: "small" }, "low"],
	[{ defaultProvider: "scripted", defaultModel: "large", defaultThinkingLevel: "minimal" }, "minimal"],
])("the settings %j choose the model", async (settings, thinking) => {
	const models = [{ id: "small" }, { id: "large", reasoning: true }];
	const real = await agree({ extensions: [probe], models, settings, actions: [hello] });
	expect(saved(real, "context")[0]).toMatchObject({ model: { id: "large" }, thinking });
});

test("a variable chooses the sessions' folder", async () => {
	const real = await agree({ extensions: [probe], env: { PI_CODING_AGENT_SESSION_DIR: "~/kept" }, actions: [hello] });
	expect(saved(real, "context")[0].sessionFile).toMatch(/^<home>\/kept\//);
});

test("the settings choose the sessions' folder and the theme", async () => {
	const real = await agree({
		mode: "json",
		extensions: [probe, fixture("ui-probe")],
		settings: { sessionDir: "~/sessions", theme: "light" },
		actions: [prompt("/ui"), hello],
	});
	expect(saved(real, "context")[0].sessionFile).toMatch(/^<home>\/sessions\//);
	expect(saved(real, "ui")[0].results.theme[0]).toBe("light");
});

test("an RPC client's answer reaches a dialog of start-up only once that has ended", async () => {
	const real = await agree({
		files: {
			"~/.pi/agent/extensions/asks.ts": `export default (pi) => pi.on("session_start", async (_, { ui }) => {
				ui.notify(String(await ui.confirm("First?", "", { timeout: 100 })));
				ui.confirm("Second?", "").then((answer) => ui.notify(String(answer)));
			});`,
		},
		answers: Array(2).fill({ kind: "confirm", value: true }),
		actions: [hello],
	});
	expect(real.screen.notifications.map(({ message }) => message)).toEqual(["false", "true"]);
});
