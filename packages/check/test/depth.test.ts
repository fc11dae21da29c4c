import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createSync } from "tar";
import { expect, test } from "vitest";
import { needs } from "../../fs/test/systems.ts";
import { CheckError, checkPackage } from "../src/index.ts";
import { listOf, pack, skill, under, useFolders } from "./fixtures.ts";

const write = useFolders();
const nested = (depth) => "d/".repeat(depth);
const deepJson = `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
const oneSkill = { "skills/x/SKILL.md": skill("x") };

function linked(files, links) {
	needs("links");
	const folder = write(files);
	for (const [path, target] of Object.entries(links)) symlinkSync(target, join(folder, path));
	return folder;
}

function tarballOf(files) {
	const folder = write(under("package", files));
	createSync({ file: join(folder, "p.tgz"), cwd: folder, gzip: true }, ["package"]);
	return join(folder, "p.tgz");
}

/** Each of 20 folders links twice to the next, so there are a million ways to the last. */
function forkingLinks() {
	const levels = Array.from({ length: 20 }, (_, level) => level);
	const files = Object.fromEntries(levels.map((level) => [`skills/${level}/a.txt`, ""]));
	const links = levels.flatMap((level) => ["a", "b"].map((name) => [`skills/${level}/${name}`, `../${level + 1}`]));
	return linked(pack(files), Object.fromEntries(links));
}

const loops = { "skills/a": ".", "skills/b": ".", "skills/c": ".." };

test.for([
	["links that loop", () => linked(pack(oneSkill), loops), /skills.a links to a folder that holds it/],
	["the same with no package.json", () => linked(oneSkill, loops), /skills.a links to/],
	["the same in a folder of skills", () => linked({ "x/SKILL.md": skill("x") }, { a: "." }), /.a links to/],
	["links that fork", forkingLinks, /more than 2000 folders.*skills.0/],
	["nested skills", () => write(pack({ [`skills/${nested(70)}SKILL.md`]: "" })), /skills(.d)+ is nested more than 64/],
	["other nested folders", () => write(pack({ [`data/${nested(70)}a`]: "" })), /data(.d)+ is nested/],
	[
		"the same in a workspace of every folder",
		() => write(pack({ [`data/${nested(70)}package.json`]: "broken" }, { workspaces: ["**"] })),
		/data(.d)+ is nested/,
	],
	["the same in a tarball", () => tarballOf(pack({ [`data/${nested(70)}a`]: "" })), /data(.d)+ is nested/],
	["a nested theme", () => write(pack({ "themes/a.json": deepJson })), /themes.a.json is nested/],
	["the same in a tarball", () => tarballOf(pack({ "themes/a.json": deepJson })), /themes.a.json is nested/],
	["a nested package.json", () => write({ "package.json": `{"pi":${deepJson}}` }), /package.json is nested/],
])("refuses %s, naming the file", async ([, make, cause]) => {
	const checking = checkPackage(make(), { static: true });
	await expect(checking).rejects.toThrow(cause);
	await expect(checking).rejects.toBeInstanceOf(CheckError);
});

test("folders at the limit pass, and so do loops where Pi doesn't search", async () => {
	const files = pack({ ...oneSkill, [`${nested(64)}a`]: "", "test/a": "" });
	const folder = linked(files, { "test/loop": ".", "skills/x/loop": "." });

	expect((await checkPackage(folder, { static: true })).results.map(listOf)).toEqual([[]]);
});
