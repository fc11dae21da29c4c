import { mkdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { FakePiOptions } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { beforeEach, describe, expect } from "vitest";
import autoFormat from "../src/index.ts";
import { edit, INSTALLED, trust, write } from "./fixtures.ts";

beforeEach(({ skip }) => skip("WINECONFIGDIR" in process.env, "Wine can't link the formatters into a project."));

const timeout = 60_000;
const MESSY = 'const a  = "✔"';
const TIDY = "const a = '✔';\n";

const BIOME = "@biomejs/biome";
const BIOME_FILES = {
	"biome.json": JSON.stringify({
		vcs: { enabled: true, clientKind: "git", useIgnoreFile: true },
		files: { includes: ["**", "!**/vendor"] },
		javascript: { formatter: { quoteStyle: "single" } },
		overrides: [{ includes: ["old/**"], javascript: { formatter: { semicolons: "asNeeded" } } }],
	}),
};
// The unknown option makes Prettier print a warning before any error.
const PRETTIER_FILES = {
	".prettierrc": JSON.stringify({
		singleQuote: true,
		unknown: true,
		overrides: [{ files: "old/**", options: { semi: false } }],
	}),
	".prettierignore": "vendor\n",
	"app/.prettierignore": "generated\n",
};

/** A project on disk with these of our own dev dependencies installed, `prettier-2` under the name `prettier`. */
function project(packages: string[], files: Record<string, string>) {
	return {
		extensions: [autoFormat],
		storage: "disk",
		files: { ...files, ".gitignore": "dist\n" },
		setup({ fs, processes }) {
			trust(fs);
			for (const name of packages) {
				const link = join(fs.cwd, "node_modules", name.replace(/-2$/, ""));
				mkdirSync(dirname(link), { recursive: true });
				symlinkSync(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), link, "junction");
			}
			processes.allow("node");
		},
	} satisfies FakePiOptions;
}

describe.for([
	["prettier-2", PRETTIER_FILES],
	["prettier", PRETTIER_FILES],
	[BIOME, BIOME_FILES],
] as const)("the real %s", { timeout }, ([name, files]) => {
	test.for([
		["--help.ts", TIDY],
		["my app/[id] $(x).ts", TIDY],
		["old/a.ts", TIDY.replace(";", "")],
	])("formats %s by the project's config", async ([path = "", expected], { createPi }) => {
		const pi = await createPi(project([name], files));

		await write(pi, path, MESSY);

		expect(pi.fs.read(path)).toBe(expected);
	});

	test.for(["app/vendor/a.ts", "dist/a.ts", "a.unknown"])("skips %s quietly", async (path, { createPi }) => {
		const pi = await createPi(project([name], files));

		await write(pi, path, MESSY);

		expect(pi.fs.read(path)).toBe(MESSY);
		expect(pi.ui.notifications).toEqual([]);
	});

	test("formats an edit only if the file was formatted", async ({ createPi }) => {
		const pi = await createPi(project([name], { ...files, "a.ts": TIDY, "b.ts": MESSY }));

		await edit(pi, "a", "b  ", "a.ts");
		await edit(pi, "a", "b", "b.ts");

		expect([pi.fs.read("a.ts"), pi.fs.read("b.ts")]).toEqual([TIDY, MESSY].map((text) => text.replace("a", "b")));
	});

	test("tells the model of each syntax error, and the user of the first", async ({ createPi }) => {
		const pi = await createPi(project([name], files));

		await write(pi, "a.ts", "const =");
		const result = await write(pi, "b.ts", "const =");

		expect(pi.fs.read("b.ts")).toBe("const =");
		expect(result.isError).toBe(false);
		expect(result.text).toMatch(/found a syntax error in b\.ts.*1:\d/);
		expect(pi.ui.notifications).toMatchObject([{ message: expect.stringMatching(/a\.ts.*failed: .*expected/i) }]);
	});

	test("doesn't blame the file for a broken config", async ({ createPi }) => {
		const pi = await createPi(project([name], { [name === BIOME ? "biome.json" : ".prettierrc.json"]: "{ , }" }));

		expect((await write(pi, "a.ts", MESSY)).content).toHaveLength(1);
		expect(pi).toHaveNotified(/failed: .*(biome|prettierrc)\.json/);
	});
});

describe.for(["prettier-2", "prettier"])("the real %s", { timeout }, (name) => {
	test("follows a nested ignore file as well as the root's", async ({ createPi }) => {
		const pi = await createPi(project([name], PRETTIER_FILES));

		await write(pi, "app/generated/a.ts", MESSY);

		expect(pi.fs.read("app/generated/a.ts")).toBe(MESSY);
	});

	test("keeps what a config prints out of the file", async ({ createPi }) => {
		const config = 'console.log("Loading"); module.exports = { singleQuote: true };';
		const pi = await createPi(project([name], { "prettier.config.cjs": config }));

		await write(pi, "a.ts", MESSY);

		expect(pi.fs.read("a.ts")).toBe(TIDY);
	});

	test("keeps an edit that is made while it runs", async ({ createPi }) => {
		const config = 'require("node:fs").writeFileSync("a.ts", "edited  ()"); module.exports = {};';
		const pi = await createPi(project([name], { "prettier.config.cjs": config }));

		await write(pi, "a.ts", MESSY);

		expect(pi.fs.read("a.ts")).toBe("edited  ()");
	});
});

describe.for([{ formatter: { enabled: false } }, { javascript: { formatter: { enabled: false } } }])(
	"with the real Biome set to %j",
	{ timeout },
	(config) => {
		const files = { "biome.json": JSON.stringify(config) };

		test("the user is told that its formatter is disabled", async ({ createPi }) => {
			const pi = await createPi(project([BIOME], files));

			await write(pi, "a.ts", MESSY);

			expect(pi.fs.read("a.ts")).toBe(MESSY);
			expect(pi).toHaveNotified("Biome's config disables its formatter");
		});

		test("a Prettier beside it formats the code", async ({ createPi }) => {
			const pi = await createPi(project([BIOME, "prettier"], { ...files, ...PRETTIER_FILES }));

			await write(pi, "a.ts", MESSY);

			expect(pi.fs.read("a.ts")).toBe(TIDY);
			expect(pi.ui.notifications).toEqual([]);
		});
	},
);

test("an abort also ends the process that a formatter's script started", { timeout }, async ({ createPi }) => {
	// As in Biome's package, the script only waits for another process. That one holds the pipe until it is ended.
	const pi = await createPi({
		extensions: [autoFormat],
		storage: "disk",
		files: {
			...INSTALLED,
			"biome.json": "{}",
			"node_modules/@biomejs/biome/bin/biome": `require("node:child_process").spawnSync("node", ["work.cjs"], { stdio: "inherit" })`,
			"work.cjs": `require("node:fs").writeFileSync("started", ""); setTimeout(() => {}, 120_000)`,
		},
	});
	trust(pi.fs);
	pi.processes.allow("node");

	const result = write(pi, "a.ts", MESSY);
	await expect.poll(() => pi.fs.exists("started"), { timeout: 14_000 }).toBe(true);
	await pi.session.abort();

	expect((await result).isError).toBe(false);
	expect(pi.fs.read("a.ts")).toBe(MESSY);
});
