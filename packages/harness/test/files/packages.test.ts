import { readdirSync } from "node:fs";
import { fromDisk, piPackage, promptTemplate, theme } from "@pi-testkit/fs";
import { describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { createFakePi } from "../../src/index.ts";
import { faultOf, start } from "../support.ts";
import { aSkill, commandSource, namesOf, realFolder, STORAGES } from "./support.ts";

const contents = {
	"extensions/hello.ts": commandSource("hello"),
	skills: { a: aSkill("a"), b: aSkill("b"), c: aSkill("c") },
	"prompts/fix.md": promptTemplate({ body: "Fix" }),
	"themes/sea.json": theme({ name: "sea" }),
};
const conventional = piPackage({ name: "kit", files: contents });

const summary = ({ resources: { commands, skills, prompts, themes } }) =>
	[commands, skills, prompts, themes].map((each) => namesOf(each).join(" "));

describe.each(STORAGES)("a package in %s", (storage) => {
	test.each([
		["~/kit", "~/kit"],
		["npm:kit@1.0.0", "~/.pi/agent/npm/node_modules/kit"],
		["git:example.com/me/kit", "~/.pi/agent/git/example.com/me/kit"],
	])("listed as %s loads from its conventional folders, and nothing is run", async (source, folder) => {
		const pi = await start({ storage, settings: { packages: [source] }, files: { [folder]: conventional } });
		expect(summary(pi)).toEqual(["hello", "a b c", "fix", "sea"]);
		expect(pi.processes.calls).toEqual([]);
	});

	test("loads what its manifest's globs and exclusions name", async () => {
		const kit = piPackage({
			name: "kit",
			pi: { skills: ["skills/*", "!skills/b"], prompts: ["**/*x.md"] },
			files: contents,
		});
		const pi = await start({ storage, settings: { packages: ["~/kit"] }, files: { "~/kit": kit } });
		expect(summary(pi)).toEqual(["", "a c", "fix", ""]);
	});

	test.each([
		[["!b"], "a c"],
		[["!*", "+skills/b"], "b"],
		[["-skills/a"], "b c"],
		[[], ""],
	])("is narrowed by the filter %j", async (skills, names) => {
		const settings = { packages: [{ source: "~/kit", skills }] };
		expect(summary(await start({ storage, settings, files: { "~/kit": conventional } }))).toEqual([
			"hello",
			names,
			"fix",
			"sea",
		]);
	});

	test("of the project replaces the user's", async () => {
		const version = (name) => piPackage({ name: "kit", files: { [`skills/${name}`]: aSkill(name) } });
		const pi = await start({
			storage,
			settings: { packages: ["npm:kit"] },
			files: {
				".pi/settings.json": JSON.stringify({ packages: ["npm:kit"] }),
				".pi/npm/node_modules/kit": version("projects"),
				"~/.pi/agent/npm/node_modules/kit": version("users"),
			},
		});
		expect(namesOf(pi.resources.skills)).toEqual(["projects"]);
	});

	test("that is listed and missing is a fault, and npm doesn't run", async () => {
		const fault = await faultOf(createFakePi({ storage, settings: { packages: ["npm:absent"] } }));
		expect(fault.message).toContain("~/.pi/agent/npm/node_modules");
	});

	test.each(["index.ts", "index.js", "index.mjs"])(
		"may have an extension %s that imports its neighbours",
		async (entry) => {
			const isTs = entry.endsWith(".ts");
			const files = {
				[entry]: `
				import { Type } from "typebox";
				import { word } from "./lib/word.js";
				import data from "./data.json" with { type: "json" };
				import dep from "dep";
				import common from "./common.cjs";
				export default async (pi) => {
					const { late } = await import("./lib/late.js");
					pi.registerCommand([word, data.name, dep, common, late, Type.String().type].join("-"), { handler() {} });
				};`,
				[isTs ? "lib/word.ts" : "lib/word.js"]: 'export const word = "word";',
				"lib/late.js": 'export const late = "late";',
				"data.json": '{ "name": "json" }',
				"common.cjs": 'module.exports = require("./data").name.toUpperCase();',
				"node_modules/dep": { "package.json": '{ "main": "main.js" }', "main.js": 'module.exports = "dep";' },
			};
			const kit = piPackage({ name: "kit", pi: { extensions: [entry] }, files });
			const pi = await start({ storage, settings: { packages: ["~/kit"] }, files: { "~/kit": kit } });
			expect(namesOf(pi.resources.commands)).toEqual(["word-json-dep-JSON-late-string"]);
		},
	);

	test("may be a real folder with no version, which npm could not install", async () => {
		const real = realFolder({ "skills/a/SKILL.md": aSkill("a")["SKILL.md"] });
		expect(namesOf((await start({ storage, packages: [real] })).resources.skills)).toEqual(["a"]);
	});

	test("may be a real folder, linked or copied, which stays as it is", async () => {
		if (storage === "disk") needs("links");
		const real = realFolder({
			"package.json": JSON.stringify({
				name: "@me/real",
				version: "1.0.0",
				pi: { extensions: ["src/*.ts"], skills: ["skills"] },
			}),
			"src/index.ts": 'import name from "dep"; export default (pi) => pi.registerCommand(name, { handler() {} });',
			"node_modules/dep/index.js": 'module.exports = "from-dep";',
			"skills/a/SKILL.md": aSkill("a")["SKILL.md"],
		});
		const before = readdirSync(real, { recursive: true });
		for (const options of [
			{ packages: [real] },
			{ settings: { packages: ["~/copy"] }, files: { "~/copy": fromDisk(real) } },
		]) {
			const pi = await start({ storage, ...options });
			expect(summary(pi)).toEqual(["from-dep", "a", "", ""]);
			await pi.dispose();
		}
		expect(readdirSync(real, { recursive: true })).toEqual(before);
	});
});
