import { readdirSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createSync, Header } from "tar";
import { Value } from "typebox/value";
import { describe, expect, test } from "vitest";
import { needs } from "../../fs/test/systems.ts";
import { CheckError, checkPackage, ReportSchema } from "../src/index.ts";
import { createMeter, MAX_FILES } from "../src/targets/limits.ts";
import { listFiles } from "../src/targets/listing.ts";
import { withPublishedRanges } from "../src/targets/workspace.ts";
import { extension, listOf, manifest, pack, skill, under, useFolders } from "./fixtures.ts";

const write = useFolders();

function tarballOf(files) {
	const folder = write(under("package", files));
	createSync({ file: join(folder, "p.tgz"), cwd: folder, gzip: true }, ["package"]);
	return join(folder, "p.tgz");
}

/** A tarball of headers alone, which may say what no packer would. */
function tarballSaying(...headers) {
	const blocks = headers.map((fields) => {
		const header = new Header({ type: "File", size: 0, mode: 0o644, mtime: new Date(0), ...fields });
		header.encode();
		return header.block;
	});
	return join(write({ "p.tgz": gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)])) }), "p.tgz");
}

test("each kind of target, in one report that fits the schema", async () => {
	needs("links");
	const linked = write(
		pack(
			{ "real/a.md": "A", "extensions/a.ts": extension() },
			{ pi: { extensions: ["extensions"], prompts: ["link"] } },
		),
	);
	symlinkSync("real", join(linked, "link"));
	const lone = write({
		"notes/SKILL.md": skill("plans"),
		"notes/package.json": '{ "name": "scripts-of-the-skill" }',
		"mine.ts": extension('import "./gone.ts";'),
		"plain/index.ts": extension('import "absent";'),
	});
	const workspace = write({
		"package.json": '{ "private": true, "workspaces": ["packages/*", "!packages/old"] }',
		...under("packages/a", pack({ "prompts/a.md": "A" })),
		...under("packages/b", pack({ "prompts/b.md": "B" }, { name: "b", keywords: [] })),
		...under("packages/old", pack({})),
		"packages/library/package.json": '{ "name": "library" }',
	});
	const targets = [
		tarballOf(pack({ "prompts/new.md": "New" })),
		join(lone, "notes"),
		join(lone, "mine.ts"),
		join(lone, "plain"),
		workspace,
		linked,
	];

	const report = await checkPackage(targets, { static: true });

	expect(report.results.map((result) => [result.target, listOf(result)])).toEqual([
		[targets[0], ["warning command-shadowed prompts/new.md"]],
		[targets[1], ["warning skill-spec SKILL.md:2"]],
		[targets[2], ["error import-unresolved mine.ts:1"]],
		[targets[3], ["error import-unresolved index.ts:1"]],
		[join(workspace, "packages/a"), []],
		[join(workspace, "packages/b"), ["note gallery-keyword package.json:3"]],
		[linked, ["error resource-missing package.json:2"]],
	]);
	expect(report.results[1]).toMatchObject({ resources: { skills: ["plans"] }, probed: false });
	expect(report.results[1].tokens.skills).toBeGreaterThan(50);
	expect(report.results[6].findings[0].fix).toMatch(/symbolic link/);
	expect([...Value.Errors(ReportSchema, report)]).toEqual([]);
});

test("a repository's skills are found in hidden folders too, and once where a link leads to them", async () => {
	needs("links");
	const repository = write({
		".agents/skills/notes/SKILL.md": "---\nname: notes\n---\n",
		".claude/settings.json": "{}",
		".pi/skills/plans/SKILL.md": skill("plans"),
		".empty/skills/README.md": "None yet",
	});
	symlinkSync("../.agents/skills", join(repository, ".claude/skills"));

	const { results } = await checkPackage(repository, { static: true });

	expect(
		results.map((result) => [result.target, result.resources.skills, result.findings.map(({ rule }) => rule)]),
	).toEqual([
		[join(repository, ".agents/skills"), [], ["skill-dropped"]],
		[join(repository, ".pi/skills"), ["plans"], []],
	]);
});

test("ranges are published as pnpm publishes them", () => {
	const members = [{ folder: join("/w/core"), data: { name: "core", version: "2.1.0" } }];
	const workspace = { root: "/w", members, catalog: { a: "^1" }, catalogs: { old: { a: "~0.9" } } };
	const publish = (name, range) =>
		withPublishedRanges({ folder: join("/w/app"), data: { dependencies: { [name]: range } } }, workspace).dependencies[
			name
		];

	expect(["*", "^", "~", "^2.0.0", "../core"].map((range) => publish("core", `workspace:${range}`))).toEqual([
		"2.1.0",
		"^2.1.0",
		"~2.1.0",
		"^2.0.0",
		"2.1.0",
	]);
	expect(publish("alias", "workspace:core@*")).toBe("npm:core@2.1.0");
	expect(["catalog:", "catalog:default", "catalog:old", "catalog:none"].map((range) => publish("a", range))).toEqual([
		"^1",
		"^1",
		"~0.9",
		"catalog:none",
	]);
});

describe("refuses, naming the cause", () => {
	const cut = () => {
		const path = tarballOf(pack({ "prompts/a.md": Array.from({ length: 5000 }, (_, n) => n).join() }));
		writeFileSync(path, readFileSync(path).subarray(0, 2000));
		return path;
	};
	const huge = () => {
		const folder = write(pack({ "model.bin": "" }));
		truncateSync(join(folder, "model.bin"), 501e6);
		return folder;
	};

	test.for([
		["a missing target", () => join(write(), "gone"), /gone does not exist/],
		["an empty folder", () => write(), /has no package.json/],
		["a file of another kind", () => join(write({ "a.txt": "" }), "a.txt"), /no kind of file/],
		[
			"a workspace with no Pi package",
			() => write({ "pnpm-workspace.yaml": "packages: [a]", "a/package.json": "{}" }),
			/has no Pi package/,
		],
		[
			"a broken workspace file",
			() => write({ "pnpm-workspace.yaml": "packages: [a" }),
			/pnpm-workspace.yaml is broken/,
		],
		[
			"invalid JSON",
			() => write({ "package.json": '{\n"name": "a",\n}' }),
			/package.json is broken: invalid JSON on line 3/,
		],
		["JSON that is no object", () => write({ "package.json": "[]" }), /must hold an object/],
		[
			"a field of the wrong shape",
			() => write({ "package.json": manifest({ dependencies: { a: 1 } }) }),
			/"dependencies" must be/,
		],
		["ignores of the wrong shape", () => write(pack({}, { "pi-testkit": { ignores: [] } })), /must look like/],
		["an npm: target that is no name", () => "npm:../x", /names no package/],
		["a tarball that is none", () => join(write({ "p.tgz": "<html>" }), "p.tgz"), /damaged tarball/],
		["a tarball that is cut short", cut, /damaged tarball/],
		["a tarball that climbs out", () => tarballSaying({ path: "package/../../evil" }), /outside its own folder/],
		["a tarball with an absolute path", () => tarballSaying({ path: "/tmp/evil" }), /outside its own folder/],
		["a tarball past the size limit", () => tarballSaying({ path: "package/big", size: 501e6 }), /more than 500 MB/],
		["a folder past the size limit", huge, /more than 500 MB/],
	])("%s", async ([, make, cause]) => {
		const checking = checkPackage(make(), { static: true });
		await expect(checking).rejects.toThrow(cause);
		await expect(checking).rejects.toBeInstanceOf(CheckError);
	});

	test.for([
		[{ ignore: ["nope"] }, /no rule "nope"/],
		[{ strict: true }, /no option "strict"/],
		[{ timeout: -1 }, /timeout must be/],
		[{ pi: ["1.0.3"] }, /too old/],
		[{ pi: ["../x"] }, /no version of Pi/],
	])("the options %j", async ([options, cause]) => {
		await expect(checkPackage(write(pack({})), options)).rejects.toThrow(cause);
	});

	test("a file too many", () => {
		const count = createMeter("p");
		for (let file = 0; file < MAX_FILES; file++) count(1);
		expect(() => count(1)).toThrow("more than 20,000 files");
	});

	test("a folder past the file limit, unless an ignore file further down leaves those files out", async () => {
		const folder = write(pack({ "prompts/a.md": "A", "venv/.gitignore": "*" }));
		for (let file = 0; file <= MAX_FILES; file++) writeFileSync(join(folder, "venv", String(file)), "");
		expect(await listFiles({ folder, data: {} })).toEqual(["package.json", "prompts/a.md"]);

		rmSync(join(folder, "venv/.gitignore"));
		await expect(listFiles({ folder, data: {} })).rejects.toThrow("more than 20,000 files");
	});
});

test("a link in a tarball leads no later entry out of the folder", async () => {
	const outside = write();
	const tarball = tarballSaying(
		{ path: "package/out", type: "SymbolicLink", linkpath: outside },
		{ path: "package/out/evil" },
	);

	await expect(checkPackage(tarball, { static: true })).rejects.toThrow(/no package.json/);
	expect(readdirSync(outside)).toEqual([]);
});
