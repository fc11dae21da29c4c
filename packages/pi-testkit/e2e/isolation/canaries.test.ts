import { execFile } from "node:child_process";
import fs from "node:fs";
import { findPackageJSON } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const PROJECT = join(import.meta.dirname, "project");
const VITEST = join(findPackageJSON("vitest", import.meta.url), "../vitest.mjs");
const REGISTER = join(import.meta.dirname, "../../dist/register.js");
const CANARY = "canary text";

const CANARIES = {
	".pi/agent/auth.json": JSON.stringify({ anthropic: { type: "api_key", key: CANARY } }),
	".pi/agent/config.json": CANARY,
	".pi/agent/AGENTS.md": CANARY,
	".pi/agent/extensions/real.ts": `throw new Error("${CANARY}");`,
	".pi/agent/extensions/mine/index.ts": 'export default (pi) => pi.registerCommand("mine", { handler() {} });',
	".agents/skills/real/SKILL.md": `---\nname: real\ndescription: ${CANARY}\n---\n`,
};

function survey(home: string) {
	const paths = [".pi", ".agents"].flatMap((top) => [
		top,
		...fs.readdirSync(join(home, top), { recursive: true }).map((path) => join(top, path)),
	]);
	return paths.map((path) => [path, fs.statSync(join(home, path)).mtimeMs]);
}

/** Runs Node with a throw-away home, and checks that Pi's folders in it are as they were. */
async function runAtHome(args: string[], { register = false, cwd = (_home: string) => PROJECT } = {}) {
	const home = fs.mkdtempSync(join(tmpdir(), "canary home-"));
	onTestFinished(() => fs.rmSync(home, { recursive: true }));
	for (const [path, text] of Object.entries(CANARIES)) {
		fs.mkdirSync(dirname(join(home, path)), { recursive: true });
		fs.writeFileSync(join(home, path), text);
	}
	const before = survey(home);
	const env = {
		PATH: process.env.PATH,
		NO_COLOR: "1",
		HOME: home,
		USERPROFILE: home,
		CANARY_HOME: home,
		REGISTER: register ? REGISTER : "",
		EXPECTED_AT_IMPORT: register ? "none" : CANARY,
	};
	const result = await new Promise<{ failed: boolean; output: string }>((resolve) => {
		execFile(process.execPath, args, { cwd: cwd(home), env }, (error, stdout, stderr) =>
			resolve({ failed: error !== null, output: stdout + stderr }),
		);
	});
	expect(survey(home)).toEqual(before);
	return result;
}

test.each([true, false])("under node --test, with register: %s", async (register) => {
	const imports = register ? ["--import", pathToFileURL(REGISTER).href] : [];
	const { output } = await runAtHome([...imports, "--test", "--test-reporter=tap", "on-node.js"], { register });
	expect(output).toContain("# pass 3\n# fail 0");
});

test.each([
	{ pool: "forks", isolate: true, register: true },
	{ pool: "forks", isolate: false, register: false },
	{ pool: "threads", isolate: true, register: false },
	{ pool: "threads", isolate: false, register: true },
])("in vitest's $pool, with isolate: $isolate and register: $register", async ({ pool, isolate, register }) => {
	// A second file matters only where it shares the first one's worker.
	const args = [VITEST, "run", `--pool=${pool}`, ...(isolate ? ["one.spec"] : ["--no-isolate"])];
	const { failed, output } = await runAtHome(args, { register });
	expect(failed, output).toBe(false);
	expect(output).toMatch(isolate ? /Tests +3 passed/ : /Tests +6 passed/);
});

test("a vm pool is refused", async () => {
	const { failed, output } = await runAtHome([VITEST, "run", "--pool=vmThreads", "one.spec"]);
	expect(failed).toBe(true);
	expect(output).toContain('Use pool: "forks" (the default) or "threads".');
});

test("published extensions that use the home folder leave it alone", async () => {
	const cwd = () => join(import.meta.dirname, "../../../harness");
	const { failed, output } = await runAtHome([VITEST, "run", "published"], { cwd });
	expect(failed, output).toBe(false);
});

test("a project inside ~/.pi/agent/extensions is tested from its real files", async () => {
	const cwd = (home: string) => join(home, ".pi/agent/extensions/mine");
	expect(await runAtHome([join(PROJECT, "in-pis-folder.js")], { cwd })).toMatchObject({ failed: false });
});

test("a manifest's globs work after an early use of Node's glob", async () => {
	expect(await runAtHome(["used-glob.js"])).toMatchObject({ failed: false });
});
