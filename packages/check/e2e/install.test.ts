import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkPackage } from "../src/check.ts";
import { isNpm12OrLater } from "../src/system/npm.ts";
import { extension, listOf, manifest, pack, under, useFolders } from "../test/fixtures.ts";
import { useRegistry } from "../test/registry.ts";

const write = useFolders();
const traces = write();
const leaveTrace = `node -e "require('fs').writeFileSync(process.argv[1], '')" "${join(traces, "ran")}"`;
const library = (name, fields = {}, files = {}) =>
	pack({ "index.js": "export default 1;", ...files }, { name, exports: "./index.js", ...fields });

const PUBLISHED = {
	left: library("left", { dependencies: { hoisted: "1.0.0" } }),
	hoisted: library("hoisted"),
	native: library("native", { scripts: { install: leaveTrace } }, { "index.js": 'import "./built.js";' }),
	"pi-published": pack({ "prompts/quit.md": "Quit" }, { name: "pi-published" }),
};

const asked = useRegistry(PUBLISHED, write);

test("a workspace's package is installed as Pi would, with its sibling and catalog, and no script runs", async () => {
	const scripts = Object.fromEntries(["prepack", "prepare", "preinstall"].map((name) => [name, leaveTrace]));
	const root = write({
		"pnpm-workspace.yaml": "packages: [packages/*]\ncatalog:\n  left: ^1.0.0\n  host: '*'\n",
		...under("packages/core", library("core", { keywords: [], scripts, dependencies: { left: "catalog:" } })),
		...under(
			"packages/app",
			pack(
				{
					"extensions/a.ts": extension(
						'import one from "core";',
						'import two from "left";',
						'pi.registerCommand("sum-" + (one + two), { handler() {} });',
					),
					"extensions/b.ts": extension(
						'import "hoisted";',
						'pi.registerCommand("b", { handler: () => import("left/private.js") });',
					),
					"extensions/c.ts": extension('import "native";'),
				},
				{
					dependencies: { core: "workspace:^", left: "catalog:", native: "1.0.0" },
					devDependencies: { dev: "1" },
					peerDependencies: { peer: "*" },
					scripts,
				},
			),
		),
	});
	const before = readdirSync(root, { recursive: true });
	const progress = [];
	const skipsScripts = await isNpm12OrLater();

	const { results } = await checkPackage(root, { explore: 0, onProgress: (step) => progress.push(step.split(" ")[0]) });

	expect(results.map(listOf)).toEqual([
		[
			"error import-undeclared extensions/b.ts:1",
			"error import-unresolved extensions/b.ts:2",
			skipsScripts ? "error install-script-skipped extensions/c.ts:1" : "note probe-limited extensions/c.ts:1",
		],
	]);
	expect(results[0].findings[2].message).toMatch(
		skipsScripts ? /without the install script of native/ : /did not run the install script of native/,
	);
	expect(results[0].resources.commands).toEqual(["sum-2", "b"]);
	expect(new Set(asked)).toEqual(new Set(["left", "hoisted", "native"]));
	expect([...new Set(progress)]).toEqual(["Installing", "Running"]);
	expect(readdirSync(traces)).toEqual([]);
	expect(readdirSync(root, { recursive: true })).toEqual(before);
});

test("a published package, a dependency that doesn't exist, and a private sibling", async () => {
	const workspace = write({
		"package.json": '{ "workspaces": ["*"] }',
		"secret/package.json": manifest({ name: "secret", private: true, keywords: [] }),
		...under("app", pack({ "prompts/a.md": "A" }, { dependencies: { secret: "*" } })),
	});
	const misspelt = write(pack({ "extensions/a.ts": extension('import "lfet";') }, { dependencies: { lfet: "1" } }));

	const { results } = await checkPackage(["npm:pi-published@1.0.0", misspelt, workspace], { static: true });

	expect(results.map(listOf)).toEqual([
		["warning command-shadowed prompts/quit.md"],
		["error install-failed package.json:2"],
		["error install-failed package.json:2"],
	]);
	expect(results[2].findings[0].message).toMatch(/secret, a private package/);
});

test("a target that the registry lacks, or a registry that doesn't answer, is no finding", async () => {
	await expect(checkPackage("npm:absent", { static: true })).rejects.toThrow(/could not download absent: Not Found/);
	const needy = write(pack({}, { dependencies: { down: "1" } }));
	await expect(checkPackage(needy, { static: true })).rejects.toThrow(/could not install.*registry can be reached/);
});

test("a repository that can't be reached is named, and the registry is not blamed", async () => {
	const range = `git+${pathToFileURL(join(write(), "gone.git"))}`;
	const clone = write(pack({ ".npmrc": "allow-git=all" }, { private: true, dependencies: { far: range } }));

	await expect(checkPackage(clone, { static: true })).rejects.toThrow(
		/git could not fetch far \(git\+file.*clone it\.$/,
	);
});

test("a cache that can't be written is named with its variable", async () => {
	vi.stubEnv("PI_TESTKIT_CACHE", join(write({ file: "" }), "file"));
	onTestFinished(() => void vi.unstubAllEnvs());

	await expect(checkPackage(write(pack({})), { pi: ["1.3.0"] })).rejects.toThrow(/cache .*Set PI_TESTKIT_CACHE/);
});
