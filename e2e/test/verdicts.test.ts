/** Runs the tests in `fixtures/verdicts/` on the packed kit, under both runners. vitest has no plugin. */
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { createFolder, createProject } from "../src/project.ts";
import { run } from "../src/run.ts";

const RUNNERS = {
	vitest: ["node_modules/vitest/vitest.mjs", "run", "--maxWorkers=1"],
	"node --test": ["--import=pi-testkit/register", "--test", "--test-concurrency=1", "--test-reporter=tap"],
};

let project: string;

beforeAll(async () => {
	project = await createProject("verdicts");
	cpSync(createFolder({ "cache/canary": "" }), project, { recursive: true });
});

describe.each(Object.entries(RUNNERS))("under %s", (_name, args) => {
	const runTests = (home: string, ...files: string[]) =>
		run(project, [process.execPath, ...args, ...files], { HOME: home });

	test("each verdict is Pi's, and the developer's files stay as they are", async () => {
		const home = createFolder({ "cache/canary": "", ".pi/agent/canary": "" });

		const { stdout } = await runTests(home, "faults.test.js", "machine.test.js", "subagents.test.js");

		expect(stdout).toMatch(/Tests +27 passed|# pass 27/);
		expect([project, home].map((folder) => existsSync(join(folder, "cache/canary")))).toEqual([true, true]);
		expect(readdirSync(join(home, ".pi/agent"))).toEqual(["canary"]);
	});

	test("a test that times out names its hang", async () => {
		await expect(runTests(createFolder(), "timed-out.test.js")).rejects.toThrow("is still in /c");
	});
});
