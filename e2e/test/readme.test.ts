import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { blocksOf } from "@pi-testkit/doc-tests/steps";
import { beforeAll, describe, expect, test } from "vitest";
import { follow, shell } from "../src/follow.ts";
import { cloneCheckout, createFolder } from "../src/project.ts";
import { run, userEnv } from "../src/run.ts";

const section = (name) => blocksOf("README.md").filter((block) => block.section === name);
const [start] = section("Start a package");
const [init] = section("Add it to a project");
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
beforeAll(async () => {
	clone = await cloneCheckout();
});

const manifest = {
	name: "ask-first",
	version: "0.1.0",
	keywords: ["pi-package"],
	type: "module",
	files: ["src"],
	pi: { extensions: ["./src/index.ts"] },
	peerDependencies: { "@earendil-works/pi-coding-agent": "*" },
};

const withClone = (text) => text.replaceAll("/path/to/clone", clone);

const [extension, ...finding] = section("Find a bug without a test");

async function createProject(files = {}) {
	const folder = createFolder({ "package.json": JSON.stringify(manifest), ...files });
	await follow(folder, [extension]);
	return folder;
}

/** The README's project, once `addKit` has run: the checker finds its bug, and all passes once that is fixed. */
async function followFirstProject(addKit, env, files = {}) {
	const folder = await createProject(files);
	await addKit(folder);
	writeFileSync(join(folder, "test/terminal.test.ts"), terminalTest);
	await follow(folder, [...finding, ...section("A first test")], env);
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

	// templates.test.ts runs a new package under the npm that comes with Node.
	test.skipIf(manager === "npm@11")(
		"three commands in a clone give a package with passing tests and a clean strict check",
		async () => {
			rmSync(join(clone, "../my-extension"), { recursive: true, force: true });

			const output = await shell(clone, start.text.replace(/\bnpm\b/g, program), env);

			expect(output).toMatch(/Tests +\d+ passed.*check --strict.*No problems found/s);
		},
	);

	// What follows `init` is the same under each, and npm 12 gets there from a git URL.
	test("init gives a package that exists a passing test, and the first project works there", async () => {
		async function addKit(folder) {
			const lines = init.text.replaceAll("../my-package", folder).replace(/\bnpm\b/g, program);
			expect(await shell(clone, lines, env)).toMatch(new RegExp(`Running ${program} install.*Tests +1 passed`, "s"));
		}
		if (program === "pnpm") await followFirstProject(addKit, env, { "pnpm-lock.yaml": "" });
		else await addKit(await createProject());
	});

	// pnpm doesn't build a git install, so the README gives it no such route. npm 12 is the stricter of the others.
	test.runIf(manager === "npm@12")("the first project works from a git URL, and its kit makes packages", async () => {
		const folder = await followFirstProject((where) => shell(where, withClone(fromGit.text), env), env);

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
