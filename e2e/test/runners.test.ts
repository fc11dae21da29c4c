import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { BUN, createFolder, createProject } from "../src/project.ts";
import { failureOf, run } from "../src/run.ts";

const ESM = "--experimental-vm-modules";

let folder: string;

beforeAll(async () => {
	const compilerOptions = {
		module: "nodenext",
		strict: true,
		noEmit: true,
		skipLibCheck: true,
		allowJs: true,
		allowImportingTsExtensions: true,
		types: ["node"],
	};
	folder = await createProject("runners");
	writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["matchers.jest.ts"] }));
});

const jest = (args: string[], nodeFlags: string[] = []) =>
	run(folder, [process.execPath, ...nodeFlags, "node_modules/jest/bin/jest.js", "--runInBand", ...args]);

describe("Jest", () => {
	test("runs several files in one worker, with an extension imported and by path", async () => {
		const { stderr } = await jest(["imported", "by-path", "matchers", "common"], [ESM]);

		expect(stderr).toMatch(/Tests: +30 passed, 30 total/);
		expect(stderr).not.toContain("DeprecationWarning");
		expect(existsSync(join(folder, "canary.txt"))).toBe(false);
	});

	test("runs CommonJS with no flag, names a hang, and fails a file that forgot a leaking instance", async () => {
		const output = await failureOf(jest(["common", "clock", "red"]));

		expect(output).toMatch(/Test Suites: 1 failed, 2 passed/);
		expect(output).toContain('pi.command("/stuck") did not end within 3000 ms');
		expect(output).toMatch(/left an interval of 1000 ms.*No test of this file disposed that instance/s);
	});

	test("has the matchers' types", () => run(folder, [join(folder, "node_modules/.bin/tsc")]));

	test.for([
		["common", []],
		["by-path", [ESM]],
	])("without the environment, %s is told to set it", async ([file, flags]) => {
		const output = await failureOf(jest(["--env=node", file], flags));

		expect(output).toContain('Set testEnvironment: "pi-testkit/jest-environment"');
		expect(output).not.toContain("vitest");
	});
});

describe("node --test", () => {
	const nodeTest = (...flags: string[]) =>
		run(folder, [process.execPath, ...flags, "--test", "--test-reporter=tap", "imported.node.ts"]);

	test("has Pi's host imports with pi-testkit/register, and only with it", async () => {
		expect((await nodeTest("--import", "pi-testkit/register")).stdout).toContain("# pass 2\n# fail 0");
		expect(await failureOf(nodeTest())).toContain("ERR_MODULE_NOT_FOUND");
	});
});

describe("Bun", () => {
	const REFUSAL = /error: pi-testkit doesn't run on Bun.*\nRun the tests on Node/;
	const bun = (...args: string[]) =>
		failureOf(run(folder, [join(folder, "node_modules", BUN, "bin/bun"), ...args], { HOME: createFolder() }));

	test("bun test is refused", async () => {
		writeFileSync(join(folder, "bun.test.js"), 'import { createFakePi } from "pi-testkit";\nawait createFakePi();');

		expect(await bun("test", "./bun.test.js")).toMatch(REFUSAL);
	});

	test("every entry point is refused, with nothing patched", async () => {
		const { exports, bin } = JSON.parse(readFileSync(join(folder, "node_modules/pi-testkit/package.json"), "utf8"));
		const entries = Object.keys(exports).flatMap((path) =>
			path.endsWith(".json") ? [] : `pi-testkit${path.slice(1)}`,
		);

		for (const specifier of [...entries, `./node_modules/pi-testkit/${bin["pi-testkit"]}`]) {
			const script = `
				const fs = require("node:fs"), { readFileSync } = fs, { env } = process;
				await import("${specifier}").finally(() => console.log("Untouched:", fs.readFileSync === readFileSync && process.env === env));`;
			const output = await bun("--no-install", "--eval", script);

			expect(output, specifier).toMatch(REFUSAL);
			expect(output, specifier).toContain("Untouched: true");
		}
	});
});
