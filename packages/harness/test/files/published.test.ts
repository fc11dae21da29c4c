import { promptTemplate, theme } from "@pi-testkit/fs";
import { describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { say } from "../../src/index.ts";
import { installed, start } from "../support.ts";
import { aSkill, STORAGES } from "./support.ts";

describe.each(STORAGES)("in %s", (storage) => {
	test("pi-system-theme reads its settings, asks the desktop, and saves a change", async () => {
		if (storage === "disk") needs("links");
		const pi = await start({
			storage,
			packages: [installed("pi-system-theme")],
			files: {
				"~/.pi/agent/system-theme.json": JSON.stringify({ darkTheme: "night" }),
				"~/.pi/agent/themes": { "night.json": theme({ name: "night" }), "ink.json": theme({ name: "ink" }) },
			},
			setup({ processes }) {
				processes.on("gsettings get", { stdout: "'prefer-dark'\n" });
				processes.on(/defaults read/, { stdout: "Dark\n" });
				processes.on("reg query", { stdout: "AppsUseLightTheme REG_DWORD 0x0\r\n" });
			},
		});
		expect(pi.ctx.ui.theme.name).toBe("night");

		pi.ui.answer("select", "Dark theme: night");
		pi.ui.answer("input", "ink");
		pi.ui.answer("select", "Save and apply");
		await pi.command("/system-theme");

		expect(JSON.parse(pi.fs.read("~/.pi/agent/system-theme.json"))).toEqual({ darkTheme: "ink" });
		expect(pi.ctx.ui.theme.name).toBe("ink");
	});

	test("pi-prompt-template-model runs a template with its model and skill, then switches back", async () => {
		if (storage === "disk") needs("links");
		const pi = await start({
			storage,
			packages: [installed("pi-prompt-template-model")],
			models: ["acme/small", "acme/large"],
			files: {
				"~/.pi/agent/prompts/debug.md": promptTemplate({ model: "acme/large", skill: "tmux", body: "Debug $@" }),
				".pi/skills/tmux": aSkill("tmux", { body: "Open a pane first." }),
			},
		});
		pi.model.reply(say("Found it."));
		await pi.command("/debug the crash");

		expect(pi.model.requests).toMatchObject([{ model: "acme/large" }]);
		const sent = JSON.stringify(pi.model.requests[0].messages);
		expect(sent).toContain("Debug the crash");
		expect(sent).toContain("Open a pane first.");
		expect(pi.ctx.model.id).toBe("small");
	});
});
