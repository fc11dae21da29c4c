import { spawnSync } from "node:child_process";
import {
	globSync,
	mkdirSync,
	mkdtempSync,
	readFileSync,
	realpathSync,
	rmSync,
	symlinkSync,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { pathFrom, readProject } from "../../src/cli/init/project.ts";
import { findRunner } from "../../src/cli/init/runner.ts";
import { IMPORT, withPlugin } from "../../src/cli/init/vitest-config.ts";

const KIT = resolve(import.meta.dirname, "../..");
const PI = "@earendil-works/pi-coding-agent";
const pi = { extensions: ["./index.ts"] };

let cwd: string;
beforeEach(() => {
	cwd = realpathSync(mkdtempSync(join(tmpdir(), "pi-testkit init ")));
});
afterEach(() => rmSync(cwd, { recursive: true }));

function write(files) {
	for (const [path, content] of Object.entries(files)) {
		mkdirSync(dirname(join(cwd, path)), { recursive: true });
		writeFileSync(join(cwd, path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
	}
}

/** In place of an install. */
function link() {
	mkdirSync(join(cwd, "node_modules/@earendil-works"), { recursive: true });
	symlinkSync(KIT, join(cwd, "node_modules/pi-testkit"), "junction");
	for (const name of [PI, "vitest"])
		symlinkSync(realpathSync(join(KIT, "node_modules", name)), join(cwd, "node_modules", name), "junction");
}

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("VITEST")));
const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...env, NO_COLOR: "1" } });
const init = (...args) => node(join(KIT, "dist/cli.js"), "init", "--no-install", ...args);
const read = (path) => readFileSync(join(cwd, path), "utf8");
const contents = () =>
	globSync(["**", ".*/**", "**/.*"], { cwd, withFileTypes: true, exclude: ({ name }) => name === "node_modules" })
		.filter((entry) => entry.isFile())
		.map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), "latin1")]);

describe("the whole command", { timeout: 120_000 }, () => {
	test("a vitest project keeps its files' form, and gets a test that scripts its start-up and passes", () => {
		const manifest = { name: "mine", version: "1.0.0", type: "module", pi, scripts: { test: "vitest run" } };
		const config = 'export default {\r\n  test: { include: ["specs/**/*.spec.ts"] },\r\n};\r\n';
		write({
			"package.json": `\uFEFF${JSON.stringify(manifest, null, 2).replaceAll("\n", "\r\n")}\r\n`,
			"vitest.config.ts": config,
			"CLAUDE.md": "",
			"index.ts": `export default (pi) => {
				console.log("Loaded");
				pi.registerCommand("größe", { handler() {} });
				pi.on("session_start", async () => {
					await pi.exec("git", ["status"]);
					await fetch("https://api.test/news?since=1").catch(() => {});
					setInterval(() => {}, 1000);
				});
			};`,
		});
		link();

		const { status, stdout } = init();

		expect({ status, stdout }).toMatchObject({ status: 0, stdout: expect.stringContaining("  handle-leaked: mine") });
		expect(stdout).not.toContain("Loaded");
		expect(read("package.json")).toMatch(
			/^\uFEFF\{\r\n {2}"name".*\r\n {4}"pi-testkit": "file:vendor\/pi-testkit.tgz"/s,
		);
		expect(read("vitest.config.ts")).toBe(`${IMPORT}\r\n${config.replace("{", "{\r\n  plugins: [piTestkit()],")}`);
		expect(read(".claude/skills/pi-testkit/SKILL.md")).toBe(read(".agents/skills/pi-testkit/SKILL.md"));
		expect(read("specs/package.pi.spec.ts")).toMatch(/on\("git".*api\.test\/news".*allowFaults: \["handle-leaked"\]/s);
		const vitest = () => node("node_modules/vitest/vitest.mjs", "run");
		expect(vitest().stdout).toMatch(/Tests +1 passed/);

		const before = contents();
		expect(init().stdout).toContain("No file was changed.");
		expect(contents()).toEqual(before);

		write({ "index.ts": "export default () => {};" });
		expect(vitest().stdout).toMatch(/Tests +1 failed/);
	});

	test("beside a hook that vitest refuses with a fixture, the test has none, and passes", () => {
		write({
			"package.json": { type: "module", pi, scripts: { test: "vitest run" } },
			"vitest.config.ts": 'export default { test: { setupFiles: "./setup.ts" } };',
			"setup.ts": 'import { beforeEach } from "vitest";\nbeforeEach((context) => void context.task);',
			"index.ts": "export default () => {};",
		});
		link();

		expect(init().stdout).toContain("a hook in setup.ts takes its whole context");
		expect(node("node_modules/vitest/vitest.mjs", "run").stdout).toMatch(/Tests +1 passed/);
	});

	test("a member of a pnpm monorepo on node:test gets its test once it loads, and a workflow at the root", () => {
		const scripts = { test: "node --test test/a.test.js" };
		write({
			"pnpm-workspace.yaml": "# Ours\npackages:\n  - packages/*\n",
			"pnpm-lock.yaml": "",
			"packages/a/package.json": { name: "a", version: "1.0.0", type: "commonjs", pi, scripts },
			"packages/a/index.ts":
				'import "./built.js"; export default (pi) => pi.registerFlag("loud", { type: "boolean" });',
		});
		const args = ["packages/a", "--kit", "https://example.com/kit.tgz", "--no-skill"];

		expect(init(...args)).toMatchObject({ status: 1, stdout: expect.stringMatching(/loads nothing.*built\.js/s) });
		write({ "packages/a/built.js": "" });
		link();
		expect(init(...args).status).toBe(0);

		const own = 'node --import pi-testkit/register --test "test/*.pi.test.mts"';
		expect(JSON.parse(read("packages/a/package.json")).scripts).toEqual({ ...scripts, "test:pi": own });
		expect(node("--import", "pi-testkit/register", "--test", "packages/a/test/*.pi.test.mts").stdout).toMatch(/pass 1/);
		expect(read("pnpm-workspace.yaml")).toBe("# Ours\npackages:\n  - packages/*\nallowBuilds:\n  protobufjs: false\n");
		const { jobs } = parse(read(".github/workflows/pi-testkit-a.yml"));
		expect([jobs.diff.steps.at(-1), jobs["latest-pi"].steps.at(-1)]).toEqual([
			{
				run: "pnpm exec pi-testkit diff --base HEAD^ --format github",
				"working-directory": "packages/a",
				"continue-on-error": true,
			},
			{ run: "pnpm exec pi-testkit diff --pi latest --format github", "working-directory": "packages/a" },
		]);
		const { steps } = jobs.test;
		expect(steps.filter(({ run }) => run)).toEqual([
			{ run: "corepack enable" },
			{ run: "pnpm i --frozen-lockfile" },
			{ run: "pnpm run test:pi", "working-directory": "packages/a" },
			{ run: "pnpm exec pi-testkit check --format github", "working-directory": "packages/a" },
		]);
		expect(globSync(".agents", { cwd })).toEqual([]);
	});

	test.for([
		[{ "package.json": { pi, devDependencies: { [PI]: "^0.84.1" } } }, "Pi is too old: it has ^0.84.1"],
		[{ "package.json": { pi, peerDependencies: { [PI]: "^0.74.0" } } }, 'in peerDependencies "*"'],
		[{ "index.ts": "", [`node_modules/${PI}/package.json`]: { version: "1.2.9" } }, `npm add -D ${PI}@latest`],
		[{ "index.ts": "", "package-lock.json": { [`node_modules/${PI}`]: { version: "0.80.3" } } }, "it has 0.80.3"],
		[{ "index.ts": "", "pnpm-lock.yaml": `packages:\n  '${PI}@0.80.3':\n` }, "pnpm add -D"],
		[{ "index.ts": "", "yarn.lock": `\n"${PI}@*":\n  version "0.80.3"\n` }, "yarn add -D"],
		[{ "package.json": { pi, devDependencies: { vitest: "^2.1.0" } } }, "vitest is too old"],
		[{ "package.json": { workspaces: ["packages/*"] } }, "is no Pi package"],
		[{ "package.json": "{ name }" }, "package.json is broken"],
	])("%j is refused first, and left as it was", ([files, message]) => {
		write(files);
		const before = contents();

		expect(init()).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
		expect(contents()).toEqual(before);
	});

	test("the old Pi of a monorepo's root that runs the tests is refused, with that folder", () => {
		write({
			"package.json": { workspaces: ["a"], devDependencies: { [PI]: "0.84.2" } },
			"vitest.config.ts": "",
			"a/package.json": { pi, devDependencies: { [PI]: "^1.11.0" } },
		});

		expect(init("a").stderr).toContain(`Update it in ${cwd}, and run init again: npm add -D ${PI}@latest`);
	});
});

test.for([
	[undefined, {}, "vitest", "test/package.pi.test.ts", "test"],
	['echo "Error: no test specified" && exit 1', {}, "vitest", "test/package.pi.test.ts", "test"],
	["vitest --run", { "tests/a.spec.js": "" }, "vitest", "tests/package.pi.spec.js", "test"],
	["vitest run src/a.test.ts", { "src/a.test.ts": "" }, "vitest", "test/package.pi.test.ts", "test:pi"],
	[
		"vitest",
		{ "vitest.config.ts": 'export default { test: { include: ["./extensions/**/*.test.ts"] } }' },
		"vitest",
		"extensions/__tests__/package.pi.test.ts",
		"test",
	],
	["tsx --test a.test.ts", { "a.test.ts": "" }, "node:test", "test/package.pi.test.ts", "test:pi"],
	["./run.sh", { "test/a.test.ts": 'import "node:test";' }, "node:test", "test/package.pi.test.mts", "test:pi"],
	["jest", { "node_modules/jest/package.json": { version: "30.1.0" } }, "Jest", "test/package.pi.test.ts", "test"],
	[
		"jest",
		{ "node_modules/jest/package.json": { version: "29.7.0" } },
		"node:test",
		"pi-tests/package.pi.mts",
		"test:pi",
	],
	["bun test", { "test/a.test.ts": "" }, "node:test", "pi-tests/package.pi.mts", "test:pi"],
])("the script %j with %j means %s", async ([script, files, ...expected]) => {
	write({ "package.json": { pi, scripts: { test: script } }, ...files });

	const runner = findRunner(await readProject(cwd));

	expect([runner.name, pathFrom(cwd, runner.testFile), runner.script.name]).toEqual(expected);
});

test.for([
	["export default defineConfig({})", "export default defineConfig({plugins: [piTestkit()]})"],
	["export default { plugins: [a()] }", "export default { plugins: [piTestkit(), a()] }"],
	[
		"const c = { a } satisfies C; export default c",
		"const c = { plugins: [piTestkit()], a } satisfies C; export default c",
	],
	[
		"export default merge(a, define(() => ({ b })))",
		"export default merge(a, define(() => ({ plugins: [piTestkit()], b })))",
	],
	["export default { ...base }", undefined],
	["export default { plugins }", undefined],
	["export default { test: { projects: [] } }", undefined],
	["module.exports = {}", undefined],
	["export default {", undefined],
])("the plugin goes into `%s` only where it is sure to work", ([config, expected]) => {
	expect(withPlugin(config)).toBe(expected ? `${IMPORT}\n${expected}` : config);
});
