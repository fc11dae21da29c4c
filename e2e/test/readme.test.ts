import { readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { blocksOf } from "@pi-testkit/doc-tests/steps";
import { beforeAll, describe, expect, test } from "vitest";
import { follow, shell } from "../src/follow.ts";
import { cloneCheckout, createFolder } from "../src/project.ts";
import { run, userEnv } from "../src/run.ts";

const section = (name) => blocksOf("README.md").filter((block) => block.section === name);
const [start] = section("Start a package");
const [pack, ...projectFiles] = section("Add it to a project");
const [fromGit] = section("From a git URL");

// What the README's first test doesn't reach: the terminal's dependencies, and types that are more than `any`.
const terminalTest = `
	import { test } from "pi-testkit/vitest";
	import { expect } from "vitest";
	test("draws", async ({ createPi }) => {
		const pi = await createPi({ terminal: true });
		// @ts-expect-error: were the kit's types missing, this would compile
		expect(pi.nothing).toBeUndefined();
	});`;

let clone: string;
let installLines: string[];
beforeAll(async () => {
	clone = await cloneCheckout();
	installLines = (await shell(clone, pack.text)).split("\n").filter((line) => line.includes(" -D "));
});

const withClone = (text) => text.replaceAll("/path/to/clone", clone);

/** The README's project, installed by these commands: the checker finds its bug, and all passes once that is fixed. */
async function followFirstProject(install, env) {
	const folder = createFolder({ "test/terminal.test.ts": terminalTest });
	await follow(folder, projectFiles);
	await shell(folder, install, env);
	await follow(folder, [...section("Find a bug without a test"), ...section("A first test")], env);
	return folder;
}

describe.for(["npm@11", "npm@12", "pnpm"])("with %s", (manager) => {
	const [program, major] = manager.split("@");
	const env = {};
	beforeAll(async () => {
		if (!major) return;
		const tools = createFolder({ "package.json": "{}" });
		await run(tools, ["npm", "install", manager]);
		env.PATH = `${join(tools, "node_modules/.bin")}${delimiter}${userEnv().PATH}`;
		expect(await shell(tools, "npm --version", env)).toMatch(new RegExp(`^${major}\\.`, "m"));
	});

	test("three commands in a clone give a package with passing tests and a clean strict check", async () => {
		rmSync(join(clone, "../my-extension"), { recursive: true, force: true });

		const output = await shell(clone, start.text.replace(/\bnpm\b/g, program), env);

		expect(output).toMatch(/Tests +\d+ passed.*check --strict.*No problems found/s);
	});

	test("the first project works from the tarball", async () => {
		await followFirstProject(
			installLines.find((line) => line.trim().startsWith(program)),
			env,
		);
	});

	// pnpm doesn't build a git install, so the README gives it no such route.
	test.runIf(program === "npm")("the first project works from a git URL, and its kit makes packages", async () => {
		const folder = await followFirstProject(withClone(fromGit.text), env);

		await shell(
			folder,
			"npx pi-testkit new made\ntar xzf made/vendor/pi-testkit.tgz\nnode package/dist/cli.js -V",
			env,
		);
		expect(readFileSync(join(folder, "package/package.json"), "utf8")).not.toMatch(/workspace:|catalog:/);
	});
});

test("an install from git that ran no build says so, and names the remedy", async () => {
	const folder = createFolder({ "package.json": "{}" });
	await shell(folder, `pnpm add --ignore-scripts pi-testkit@git+file://${clone}`);

	const remedy = "installed without its build. Run `pnpm tarball`";
	await expect(shell(folder, "npx --no pi-testkit check")).rejects.toThrow(remedy);
	for (const entry of ["pi-testkit", "pi-testkit/vitest-plugin"]) {
		await expect(shell(folder, `node --input-type=module -e 'import { a } from "${entry}"'`)).rejects.toThrow(remedy);
	}
});
