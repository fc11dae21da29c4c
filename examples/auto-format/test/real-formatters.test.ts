import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { FakePiOptions } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { describe, expect } from "vitest";
import autoFormat from "../src/index.ts";
import { INSTALLED, write } from "./fixtures.ts";

const MESSY = 'const a  = "✔"';
const TIDY = "const a = '✔';\n";

const CONFIGS = {
	prettier: { ".prettierrc": '{ "singleQuote": true }', ".prettierignore": "vendor\n" },
	"@biomejs/biome": {
		"biome.json": JSON.stringify({
			vcs: { enabled: true, clientKind: "git", useIgnoreFile: true },
			files: { includes: ["**", "!vendor"] },
			javascript: { formatter: { quoteStyle: "single" } },
		}),
	},
};

describe.for(Object.entries(CONFIGS))("the real %s", { timeout: 60_000 }, ([name, config]) => {
	const project = {
		extensions: [autoFormat],
		storage: "disk",
		files: { ...config, ".gitignore": "dist\n" },
		setup({ fs, processes }) {
			const link = join(fs.cwd, "node_modules", name);
			mkdirSync(dirname(link), { recursive: true });
			symlinkSync(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), link, "junction");
			processes.allow("node");
		},
	} satisfies FakePiOptions;

	test.for(["--help.ts", "my app/[id] $(x).ts"])("formats %s by the project's config", async (path, { createPi }) => {
		const pi = await createPi(project);

		await write(pi, path, MESSY);

		expect(pi.fs.read(path)).toBe(TIDY);
	});

	test.for(["vendor/a.ts", "dist/a.ts", "a.unknown"])("skips %s quietly", async (path, { createPi }) => {
		const pi = await createPi(project);

		await write(pi, path, MESSY);

		expect(pi.fs.read(path)).toBe(MESSY);
		expect(pi.ui.notifications).toEqual([]);
	});

	test("reports a syntax error", async ({ createPi }) => {
		const pi = await createPi(project);

		await write(pi, "a.ts", "const =");

		expect(pi.fs.read("a.ts")).toBe("const =");
		expect(pi).toHaveNotified(/failed: .*expected/i);
	});
});

test("an abort also ends the process that a formatter's script started", { timeout: 60_000 }, async ({ createPi }) => {
	// As in Biome's package, the script only waits for another process. That one holds the pipe until it is ended.
	const pi = await createPi({
		extensions: [autoFormat],
		storage: "disk",
		files: {
			...INSTALLED,
			"biome.json": "{}",
			"node_modules/@biomejs/biome/biome.cjs": `require("node:child_process").spawnSync("node", ["work.cjs"], { stdio: "inherit" })`,
			"work.cjs": `require("node:fs").writeFileSync("a.ts", "half"); setTimeout(() => {}, 120_000)`,
		},
	});
	pi.processes.allow("node");

	const result = write(pi, "a.ts", MESSY);
	await expect.poll(() => pi.fs.read("a.ts"), { timeout: 14_000 }).toBe("half");
	await pi.session.abort();

	expect((await result).isError).toBe(false);
	expect(pi.fs.read("a.ts")).toBe(MESSY);
});
