import { join } from "node:path";
import { promptTemplate, symlink, theme } from "@pi-testkit/fs";
import { describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { say, toolCall } from "../../src/index.ts";
import { start } from "../support.ts";
import { aSkill, namesOf, STORAGES, sentFor } from "./support.ts";

describe.each(STORAGES)("in %s, Pi", (storage) => {
	const everywhere = {
		"~/.pi/agent/skills/user": aSkill("user"),
		"~/.agents/skills/shared": aSkill("shared"),
		".pi/skills/project": aSkill("project"),
		".agents/skills/near": aSkill("near"),
		"../.agents/skills/ancestor": aSkill("ancestor"),
	};

	test("finds skills in each of its places", async () => {
		const { resources } = await start({ storage, files: everywhere });
		expect(namesOf(resources.skills)).toEqual(["ancestor", "near", "project", "shared", "user"]);
		expect(resources.diagnostics).toEqual([]);
	});

	test("looks no higher than the repository's root", async () => {
		const { resources } = await start({ storage, files: { ...everywhere, ".git": {} } });
		expect(namesOf(resources.skills)).toEqual(["near", "project", "shared", "user"]);
	});

	test("leaves out an untrusted project's skills and settings", async () => {
		const files = { ...everywhere, ".pi/settings.json": '{ "skills": ["../more"] }', "more/extra": aSkill("extra") };
		expect(namesOf((await start({ storage, files })).resources.skills)).toContain("extra");
		expect(namesOf((await start({ storage, files, trusted: false })).resources.skills)).toEqual(["shared", "user"]);
	});

	test("finds single files and links, and obeys ignore files", async () => {
		if (storage === "disk") needs("links");
		const { resources } = await start({
			storage,
			files: {
				".pi/skills": {
					"single.md": "\uFEFF---\r\nname: single\r\ndescription: 单个文件\r\n---\r\nBody",
					linked: symlink("../../vendor/linked"),
					broken: symlink("nowhere"),
					draft: aSkill("draft"),
					".gitignore": "draft/\n",
				},
				"vendor/linked": aSkill("linked"),
			},
		});
		expect(namesOf(resources.skills)).toEqual(["linked", "single"]);
	});

	test("lets the project win a collision, and reports it and an invalid skill", async () => {
		const { resources, fs } = await start({
			storage,
			files: {
				"~/.pi/agent/skills/db": aSkill("db"),
				".pi/skills/db": aSkill("db"),
				".pi/skills/bare/SKILL.md": "---\nname: bare\n---\n",
			},
		});
		expect(resources.skills).toMatchObject([{ filePath: join(fs.cwd, ".pi/skills/db/SKILL.md") }]);
		expect(resources.diagnostics).toMatchObject([
			{ type: "warning", message: expect.stringContaining("description") },
			{ type: "collision", path: join(fs.agentDir, "skills/db/SKILL.md") },
		]);
	});

	test("keeps a skill from the model on request, and expands /skill:name", async () => {
		const manual = aSkill("manual", { body: "Follow the checklist.", "disable-model-invocation": true });
		const pi = await start({ storage, files: { ".pi/skills": { manual, offered: aSkill("offered") } } });
		const { text, systemPrompt } = await sentFor(pi, "/skill:manual the release");
		expect(text).toMatch(/^<skill name="manual".*Follow the checklist\..*the release$/s);
		expect(systemPrompt).toContain("About offered");
		expect(systemPrompt).not.toContain("About manual");
	});

	test("lets the model read a skill's references", async () => {
		const pi = await start({
			storage,
			files: { ".pi/skills/db": aSkill("db", { files: { "refs/sql.md": "Use joins." } }) },
		});
		const run = await pi.prompt("Help", [
			({ systemPrompt }) =>
				toolCall("read", { path: join(/<location>(.*)<\//.exec(systemPrompt)[1], "../refs/sql.md") }),
			say("Read."),
		]);
		expect(run.toolResults[0].text).toBe("Use joins.");
	});

	test("expands each argument form of a prompt template", async () => {
		// biome-ignore lint/suspicious/noTemplateCurlyInString: Pi's syntax
		const body = "[$1] [$@] [${1:-default}] [${@:2:1}]";
		const pi = await start({
			storage,
			files: { ".pi/prompts/fix.md": promptTemplate({ description: "Fix: it", body }) },
		});
		expect(pi.resources.prompts).toMatchObject([{ name: "fix", description: "Fix: it" }]);
		expect((await sentFor(pi, '/fix a "b c" d')).text).toBe("[a] [a b c d] [a] [b c]");
		expect((await sentFor(pi, "/fix")).text).toBe("[] [] [default] []");
	});

	test("loads a built theme, and refuses an invalid one", async () => {
		const sea = theme({ name: "sea", vars: { blue: 33 }, colors: { accent: "blue", thinkingMax: "#ff0000" } });
		const { resources } = await start({
			storage,
			files: { ".pi/themes": { "sea.json": sea, "bad.json": '{ "name": "bad", "colors": {} }' } },
		});
		expect(namesOf(resources.themes)).toEqual(["sea"]);
		expect(resources.themes[0].fg("accent", "x")).toContain("38;5;33m");
		expect(resources.diagnostics).toMatchObject([
			{ message: expect.stringContaining("Missing required color tokens") },
		]);
	});

	test("puts each AGENTS.md in the system prompt", async () => {
		const files = { "~/.pi/agent/AGENTS.md": "User rule", "../AGENTS.md": "Outer rule", "AGENTS.md": "Project rule" };
		const { systemPrompt } = await sentFor(await start({ storage, files }), "Hi");
		expect(systemPrompt).toMatch(/User rule.*Outer rule.*Project rule/s);
	});

	test("lays the project's settings over the user's", async () => {
		const { agentSession } = await start({
			storage,
			files: {
				"~/.pi/agent/settings.json": JSON.stringify({ steeringMode: "all", followUpMode: "all" }),
				".pi/settings.json": JSON.stringify({ followUpMode: "one-at-a-time" }),
			},
		});
		expect([agentSession.steeringMode, agentSession.followUpMode]).toEqual(["all", "one-at-a-time"]);
	});

	test("takes skills from resources_discover, and new files at a reload", async () => {
		const discover = (api) => api.on("resources_discover", ({ cwd }) => ({ skillPaths: [join(cwd, "extra")] }));
		const pi = await start({ storage, extensions: [discover], files: { "extra/one": aSkill("one") } });
		expect(namesOf(pi.resources.skills)).toEqual(["one"]);
		pi.fs.write(".pi/skills/two", aSkill("two"));
		await pi.session.reload();
		expect(namesOf(pi.resources.skills)).toEqual(["one", "two"]);
	});

	test("leaves only the run's own work in changes() and tree()", async () => {
		const pi = await start({ storage, settings: { steeringMode: "all" }, files: { "a.txt": "old" } });
		await pi.callTool("edit", { path: "a.txt", edits: [{ oldText: "old", newText: "new" }] });
		await pi.callTool("write", { path: "src/b.txt", content: "" });
		await pi.session.restart();
		expect(pi.fs.changes()).toEqual({ created: ["src/b.txt"], modified: ["a.txt"], deleted: [] });
		expect(pi.fs.tree("~/.pi")).toBe("~/.pi/\n└─ agent/\n   └─ settings.json");
	});
});
