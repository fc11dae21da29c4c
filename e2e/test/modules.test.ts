/** An author's daily loop on the packed kit, with the package in `fixtures/modules/`: imports, coverage and watch mode. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { createFolder, createProject } from "../src/project.ts";
import { failureOf, run } from "../src/run.ts";

const NODE_TEST = ["--import=pi-testkit/register", "--test", "--test-concurrency=1", "--test-reporter=tap"];

let project: string;
beforeAll(async () => {
	project = await createProject("modules");
});

/** Runs Node as a developer who has a key, and files where the extension's top level deletes some. */
async function node(args: string[], cwd = project): Promise<string> {
	const home = createFolder({ ".config/notes/cache/canary": "", "tmp/scratch/canary": "", "tmp/drafts/canary": "" });
	const env = {
		HOME: home,
		TMPDIR: join(home, "tmp"),
		PI_CODING_AGENT_DIR: join(home, "tmp/scratch"),
		SEARCH_API_KEY: "canary",
	};
	try {
		const { stdout, stderr } = await run(cwd, [process.execPath, ...args], env);
		return stdout + stderr;
	} finally {
		for (const folder of [".config/notes/cache", "tmp/drafts"]) {
			expect(readdirSync(join(home, folder))).toEqual(["canary"]);
		}
		expect([join(home, "notes.txt"), join(cwd, "ran.txt")].filter(existsSync)).toEqual([]);
	}
}

/** The texts that `sign.ts` and `even.js` give on the lines that have not run, by a report in LCOV. */
function missed(): string[] {
	const report = readFileSync(join(project, "coverage/lcov.info"), "utf8");
	rmSync(join(project, "coverage/lcov.info"));
	const records = report.split("end_of_record").filter((record) => /^SF:src.(sign|even)\./m.test(record));
	const texts = records.flatMap((record) => {
		const lines = readFileSync(join(project, "src", basename(/^SF:(.*)/m.exec(record)[1])), "utf8").split("\n");
		return [...record.matchAll(/^DA:(\d+),0/gm)].flatMap(
			([, number]) => /(?<=(return |notify\()")[^"]+/.exec(lines[number - 1])?.[0] ?? [],
		);
	});
	return texts.sort();
}

const NEVER_RUN = ["missed: fraction", "missed: never", "missed: zero"];

describe("vitest", () => {
	const vitest = (...args: string[]) => node(["node_modules/vitest/vitest.mjs", "run", ...args]);

	test("an imported extension is confined, and a test that doesn't use the kit runs as without it", async () => {
		expect(await vitest("test/imported", "spy", "plain")).toMatch(/Tests +9 passed \(9\)/);
	});

	test.for(["v8", "istanbul"])("%s's coverage by path is right, and adds to that of an import", async (provider) => {
		const covers = ["--coverage", `--coverage.provider=${provider}`, "--coverage.reporter=lcovonly"];

		await vitest("sign-by-path", ...covers);
		expect(missed()).toEqual([...NEVER_RUN, "negative", "odd"]);
		await vitest("sign-", ...covers);
		expect(missed()).toEqual(NEVER_RUN);
	});

	test("watch mode and `related` follow what Pi loads by path and from a package", async () => {
		const { related, rerun } = JSON.parse(/^\{"related.*/m.exec(await node(["watch.js"]))[0]);

		expect(related).toEqual({
			"src/even.js": ["package", "sign-by-path", "sign-imported"],
			"skills/notes/SKILL.md": ["package"],
		});
		expect(rerun["src/even.js"]).toContain("sign-by-path");
		expect(rerun["skills/notes/SKILL.md"]).toEqual(["package"]);
	});
});

describe("node --test", () => {
	test("an imported extension is confined", async () => {
		expect(await node([...NODE_TEST, "test/imported.node.ts"])).toContain("# pass 6\n# fail 0");
	});

	test("coverage by path is right, and adds to that of an import", async () => {
		const covers = [
			...["--import=pi-testkit/register", "--test", "--experimental-test-coverage"],
			...["--test-reporter=lcov", "--test-reporter-destination=coverage/lcov.info"],
		];
		mkdirSync(join(project, "coverage"), { recursive: true });

		await node([...covers, "test/sign-by-path.node.ts"]);
		expect(missed()).toEqual([...NEVER_RUN, "negative", "odd"]);
		await node([...covers, "test/sign-*.node.ts"]);
		expect(missed()).toEqual(NEVER_RUN);
	});

	test("under tsx, a package with no type gets the kit, and its wrapped default export is taken", async () => {
		const untyped = await createProject("modules");
		writeFileSync(join(untyped, "package.json"), "{}");

		const output = await node(
			["--import=tsx", ...NODE_TEST, "test/imported.node.ts", "test/wrapped.node.mts"],
			untyped,
		);

		expect(output).toContain("# pass 12\n# fail 0");
	});

	test("a test that fails and then fails to dispose shows both errors", async () => {
		const output = await failureOf(node(["--test", "test/dispose.red.ts"]));

		expect(output).toContain("The test's own failure");
		expect(output).toContain("left an interval of 1234 ms");
	});

	test("without register, a library that copied node:fs before the kit stops the start", async () => {
		expect(await failureOf(node(["test/fs-extra.red.js"]))).toMatch(
			/fs-extra was imported before pi-testkit.*\n.*--import pi-testkit\/register/,
		);
	});
});

test("under Jest, an imported extension is confined", async () => {
	const output = await node(["--experimental-vm-modules", "node_modules/jest/bin/jest.js", "--runInBand"]);

	expect(output).toMatch(/Tests: +6 passed, 6 total/);
});
