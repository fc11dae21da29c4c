import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";

let printed = "";
let tests = {};
let coverage = {};
const traces = join(import.meta.dirname, "project", "pi-traces");

// One run of vitest on a project that uses the built kit.
beforeAll(() => {
	const out = mkdtempSync(join(tmpdir(), "pi-testkit-vitest-"));
	const vitest = join(findPackageJSON("vitest", import.meta.url), "../vitest.mjs");
	const reports = ["--reporter=default", "--reporter=json", `--outputFile.json=${join(out, "tests.json")}`];
	const covers = [
		"--coverage",
		"--coverage.reportOnFailure",
		"--coverage.reporter=json",
		`--coverage.reportsDirectory=${join(out, "coverage")}`,
	];
	const cwd = join(import.meta.dirname, "project");
	rmSync(traces, { recursive: true, force: true });
	const run = spawnSync(process.execPath, [vitest, "run", "--no-color", ...reports, ...covers], {
		cwd,
		encoding: "utf8",
	});
	const read = (file) => JSON.parse(readFileSync(join(out, file), "utf8"));
	printed = run.stdout + run.stderr;
	tests = Object.fromEntries(
		read("tests.json").testResults.flatMap((file) => file.assertionResults.map((one) => [one.title, one])),
	);
	[coverage] = Object.values(read("coverage/coverage-final.json"));
	return () => {
		for (const folder of [out, traces]) rmSync(folder, { recursive: true, force: true });
	};
});

describe("piTestkit()", () => {
	test("resolves host imports as Pi does, and keeps one file's mocks, timers and module state from the next", () => {
		expect([tests.mocked, tests.plain], printed).toMatchObject([{ status: "passed" }, { status: "passed" }]);
	});

	test("lets coverage find the one line that no test ran", () => {
		const source = readFileSync(coverage.path, "utf8").split("\n");
		const missed = Object.keys(coverage.s).filter((id) => coverage.s[id] === 0);
		expect(missed.map((id) => source[coverage.statementMap[id].start.line - 1].trim())).toEqual([
			'throw new Error("No test runs this line");',
		]);
	});
});

test.for([
	["hangs at the start", "session_start"],
	["hangs at the end", "session_shutdown"],
	["hangs late", "agent_start"],
	["hangs without the fixture", "agent_start"],
])("a test that %s fails with the handler's name", ([title, event]) => {
	expect(tests[title].failureMessages.join()).toContain(`stuck is still in its ${event} handler`);
});

test("piTestkit({ strict: true }) fails a forgotten await, and the leak of an instance that nobody disposed", () => {
	expect(tests["forgets an await"].failureMessages.join()).toContain('pi.fire("agent_start") was still going');
	expect(printed).toMatch(/left an interval of 1234 ms[^⎯]*No test of this file disposed that instance/);
});

describe("the createPi fixture", () => {
	test("fails a test for what it left over", () => {
		expect(tests["leaves an answer"].failureMessages).toEqual([expect.stringContaining("No dialog opened for")]);
	});

	test("doesn't bury a failure, or fail a skipped test, with leftovers", () => {
		expect(tests.fails.failureMessages).toEqual([expect.stringContaining("The test's own failure")]);
		expect(tests["skips itself"].status).toBe("skipped");
	});

	test("writes a page for each failed test, even one whose Pi never started, and prints its path", () => {
		const paths = printed.match(/(?<=^Trace: ).*/gm);
		expect(readdirSync(traces).sort()).toEqual([".gitignore", ...paths.map((path) => basename(path)).sort()]);
		expect(paths.map((path) => basename(path).replace(/-\w+\.html$/, "")).sort()).toEqual([
			"fails",
			"forgets-an-await",
			"hangs-at-the-end",
			"hangs-at-the-start",
			"hangs-late",
			"leaves-an-answer",
		]);
		const page = readFileSync(
			paths.find((path) => basename(path).startsWith("fails")),
			"utf8",
		);
		expect(page).toContain(JSON.stringify(`\texpect.fail("The test's own failure");`));
	});

	test("prints a trace of the failed test only", () => {
		expect(printed.match(/(?<=endings.case.ts > .*\n)What happened in Pi:\n(?: {2}.*\n)+/g)).toEqual([
			`What happened in Pi:
  prompt   "List it"
  call     bash { command: 'ls' }
  dialog   confirm("Run it?") → true
  process  "ls"
  result   "a.txt"
  model    "One file."
`,
		]);
	});
});
