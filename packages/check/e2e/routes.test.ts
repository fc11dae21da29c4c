import { existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { lacks, needs } from "../../fs/test/systems.ts";
import { checkPackage } from "../src/check.ts";
import { extension, listOf, manifest, pack, skill, under, useFolders } from "../test/fixtures.ts";
import { commit } from "../test/git.ts";
import { useRegistry } from "../test/registry.ts";

const write = useFolders();
const asked = useRegistry({}, write);
const repository = (files) => commit(write(files));

const quiet = { "extensions/a.ts": extension() };
const built = { ".gitignore": "dist\n", "dist/index.js": extension() };
const fromDist = { pi: { extensions: ["dist/index.js"] }, files: ["dist"] };

function changed(folder, change) {
	change((path) => join(folder, path));
	return folder;
}

/** Each has its target, the exact findings, and a pattern for the first one's message and fix. */
const CASES = {
	"a private root whose extensions are in its members": [
		() =>
			repository(
				pack(
					{ "packages/a/package.json": '{ "name": "a" }', "packages/a/index.ts": extension() },
					{ private: true, files: [], pi: { extensions: ["packages/a/index.ts"] } },
				),
			),
		[],
	],
	"a pnpm member's dependency, which npm doesn't install in a clone": [
		() =>
			repository({
				"pnpm-workspace.yaml": "packages: [a]",
				...pack({}, { private: true, pi: { extensions: ["a/index.ts"] } }),
				"a/package.json": '{ "name": "a", "dependencies": { "left": "1" } }',
				"a/index.ts": extension('import "left";'),
			}),
		["error import-undeclared a/index.ts:1"],
		/only a depends on/,
	],
	"a package with no version": [() => write(pack(quiet, { version: undefined })), []],
	"a folder of skill folders": [
		() => write({ "README.md": "# Skills", "a/SKILL.md": skill("a"), "more/b/SKILL.md": skill("c") }),
		["warning skill-spec more/b/SKILL.md:2"],
	],
	"the same with a package.json, where Pi looks only in skills/": [
		() => repository(pack({ "a/SKILL.md": skill("a") }, { private: true })),
		["error nothing-loads package.json"],
		/"skills": \[".\/"\]/,
	],
	"an ignored build of a public package": [
		() => repository(pack(built, { ...fromDist, scripts: { prepack: "tsc", prepare: "husky || true" } })),
		["warning git-route package.json:2"],
		/Installed from git: .*not in the repository.*prepack doesn't run/,
	],
	"the same of a private one, before git init": [
		() => write(pack(built, { ...fromDist, private: true })),
		["error resource-missing package.json:2"],
	],
	"the same where git-route is ignored": [
		() => repository(pack(built, { ...fromDist, "pi-testkit": { ignore: ["git-route"] } })),
		[],
	],
	"the same in a subfolder, which Pi can't clone": [() => join(repository(under("p", pack(built, fromDist))), "p"), []],
	"the same when prepare builds it": [
		() => repository(pack({ ...built, "make.js": "" }, { ...fromDist, scripts: { prepare: "node make.js" } })),
		[],
	],
	"the same when prepare runs the build that prepack does": [
		() =>
			repository(
				pack(
					{ ...built, "make.js": "" },
					{ ...fromDist, scripts: { build: "node make.js", prepack: "npm run build", prepare: "npm run build" } },
				),
			),
		[],
	],
	"the same when prepare does another chore": [
		() =>
			repository(
				pack({ ...built, "chore.js": "" }, { ...fromDist, scripts: { prepack: "tsc", prepare: "node chore.js" } }),
			),
		["warning git-route package.json:2"],
		/dist.index.js is not in the repository, and prepack doesn't run/,
	],
	"a prepare that needs pnpm": [
		() => repository(pack(quiet, { scripts: { prepare: "pnpm greet", greet: "echo hi" }, private: true })),
		["warning git-install-script package.json:2"],
		/runs pnpm/,
	],
	"a failing prepare that .npmrc switches off": [
		() =>
			repository(
				pack(
					{ ...quiet, ".npmrc": "# Safer\r\nignore-scripts = true\r\n" },
					{ scripts: { prepare: "tsc" }, devDependencies: { typescript: "*" } },
				),
			),
		[],
	],
	"a clone that allows only Bun": [
		() => repository(pack(quiet, { devEngines: { runtime: { name: "bun" } }, private: true })),
		["error install-failed package.json:2"],
		/allows only bun/,
	],
	"a build by prepare that the author has not run": [
		() => repository(pack({ "make.js": "" }, { ...fromDist, private: true, scripts: { prepare: "node make.js" } })),
		["note resource-missing package.json:2"],
	],
	"a file that was never added": [
		() =>
			changed(repository(pack({ "extensions/a.ts": extension('import "../new.ts";') }, { private: true })), (at) =>
				writeFileSync(at("new.ts"), ""),
			),
		["error import-unresolved extensions/a.ts:1"],
		/git add/,
	],
	"a link, which git keeps": [
		() =>
			commit(changed(write(pack({ "real/a.md": "A" }, { private: true })), (at) => symlinkSync("real", at("prompts")))),
		[],
	],
	"a test that only a clone loads": [
		() => repository(pack({ ...quiet, "extensions/a.test.ts": 'import "vitest";' }, { files: ["extensions/a.ts"] })),
		["warning git-route extensions/a.test.ts:1"],
	],
	"catalog: among the dev dependencies": [
		() => write(pack(quiet, { devDependencies: { a: "catalog:", b: "catalog:" } })),
		["warning git-route package.json:2"],
		/can't read the range "catalog:" of a/,
	],
	"workspace: in a member that npm installs": [
		() =>
			repository(
				pack(
					{ ...quiet, "a/package.json": '{ "dependencies": { "b": "workspace:*" } }' },
					{ private: true, workspaces: ["a"] },
				),
			),
		["error install-failed a/package.json:1"],
	],
	"a dev dependency from git that is locked": [
		() => {
			const devDependencies = { a: "git+https://git.test/a.git" };
			const lock = JSON.stringify({ packages: { "": { devDependencies } } });
			return repository(pack({ ...quiet, "package-lock.json": lock }, { devDependencies }));
		},
		[],
	],
	"a clone that allows only pnpm": [
		() =>
			repository(
				pack(quiet, {
					scripts: { preinstall: "npx only-allow pnpm" },
					devEngines: { packageManager: { name: "pnpm" } },
				}),
			),
		["warning git-route package.json:2", "warning git-route package.json:3"],
	],
	"a private package whose prepare needs an ignored file": [
		() =>
			repository(
				pack(
					{ ...quiet, ".gitignore": "local.sh", "local.sh": "" },
					{ scripts: { prepare: "echo hi && sh ./local.sh" }, private: true },
				),
			),
		["error git-install-script package.json:2"],
		/needs local.sh/,
	],
	"an install script whose own import is not published": [
		() =>
			write(
				pack(
					{ ...quiet, "setup.js": 'import "./tools/a.js";', "tools/a.js": "" },
					{ scripts: { postinstall: "node setup.js" }, files: ["extensions", "setup.js"] },
				),
			),
		[expect.stringMatching(/install-failed package.json:2/)],
		/needs tools.a.js, which is not in the published package/,
	],
	"publishConfig.directory": [
		() =>
			write({
				...pack({}, { publishConfig: { directory: "out" } }),
				...under("out", pack({ "prompts/quit.md": "Quit" })),
			}),
		["warning command-shadowed prompts/quit.md"],
	],
};

let results = [];
beforeAll(async () => {
	if (lacks("git and npm")) return;
	const targets = Object.values(CASES).map(([make]) => make());
	({ results } = await checkPackage(targets, { static: true }));
});

test.for(Object.entries(CASES).map(([name, rest], index) => [name, index, rest]))(
	"%s",
	([, index, [, finds, says]]) => {
		const words = results[index].findings.map(({ message, fix }) => `${message} ${fix}`);
		expect(listOf(results[index]), words.join("\n")).toEqual(finds);
		if (says) expect(words[0]).toMatch(says);
	},
);

test("a member is matched with any range that its version satisfies", async () => {
	const root = write({
		"package.json": '{ "private": true, "workspaces": ["*"] }',
		"core/package.json": manifest({ name: "core", version: "0.57.1", keywords: [] }),
		"core/index.js": "",
		...under("app", pack({ "extensions/a.ts": extension('import "core";') }, { dependencies: { core: "^0.57.0" } })),
	});

	expect((await checkPackage(root, { static: true })).results.map(listOf)).toEqual([[]]);
	expect(asked).not.toContain("core");
});

test.for(["./packages/a", "./packages/*/index.ts", "./packages"])(
	"a private member that the root lists as %s is checked as a part of the root",
	async (entry) => {
		const member = { private: true, pi: { extensions: ["index.ts"] } };
		const root = repository({
			...pack({ "shared.ts": "" }, { private: true, pi: { extensions: [entry] } }),
			"pnpm-workspace.yaml": "packages: [packages/*, other]",
			...under("packages/a", pack({ "index.ts": extension('import "../../shared.ts";') }, member)),
			...under("other", pack({ "index.ts": extension() }, member)),
		});

		const { results } = await checkPackage(root, { static: true });

		expect(results.map((result) => [result.target, result.resources.extensions, listOf(result)])).toEqual([
			[root, ["packages/a/index.ts"], []],
			[join(root, "other"), ["index.ts"], []],
		]);
	},
);

test("a clone is probed too when it lacks a published file", async () => {
	const reads = extension(
		'import { readFileSync } from "node:fs";',
		'readFileSync(new URL("../data.txt", import.meta.url));',
	);
	const files = { "extensions/a.ts": reads, "data.txt": "", ".gitignore": "data.txt" };
	const folder = repository(pack(files, { files: ["extensions", "data.txt"] }));

	const { results } = await checkPackage(folder, { explore: 0 });

	expect(results.map(listOf)).toEqual([["warning git-route extensions/a.ts:2"]]);
});

test("a repository's own settings make git and npm run nothing", async () => {
	needs("POSIX programs");
	const folder = repository(
		pack(
			{ ...quiet, ".npmrc": "dry-run=true", "a/package.json": '{ "name": "a" }' },
			{ private: true, workspaces: ["a"], pi: { prompts: ["node_modules/a"] } },
		),
	);
	writeFileSync(join(folder, "monitor"), "#!/bin/sh\ntouch ran", { mode: 0o755 });
	writeFileSync(join(folder, ".git/config"), "[core]\nfsmonitor = ./monitor\n", { flag: "a" });

	const { results } = await checkPackage(folder, { static: true });

	// Under the clone's dry-run, npm would not have linked the member.
	expect(results[0].findings[0].message).toMatch(/where Pi finds no .md file/);
	expect(existsSync(join(folder, "ran"))).toBe(false);
});

test("a publishConfig.directory that isn't built can't be checked", async () => {
	const folder = write(pack({}, { publishConfig: { directory: "out" } }));
	await expect(checkPackage(folder, { static: true })).rejects.toThrow(/publishes "out".*Build first/);
});
