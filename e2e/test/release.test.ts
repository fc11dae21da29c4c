import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cloneCheckout, createFolder, EXAMPLES } from "../src/project.ts";
import { type Registry, startRegistry } from "../src/registry.ts";
import { REPOSITORY, run } from "../src/run.ts";

const PI = join(import.meta.dirname, "../node_modules/.bin/pi");
const manifestOf = (example) => JSON.parse(readFileSync(join(REPOSITORY, "examples", example, "package.json"), "utf8"));
const PUBLISHED = EXAMPLES.filter((example) => !manifestOf(example).private);
const SDK = "@pi-testkit/sdk";
const COMMANDS = {
	"auto-format": ["autoformat"],
	checkpoints: ["undo"],
	"db-review": ["ddl", "skill:db-review"],
	"plan-gate": ["plan"],
	"skills-injection": ["skills-injection"],
};

let registry: Registry;
let clone: string;

beforeAll(async () => {
	registry = await startRegistry();
	clone = await cloneCheckout();
	await run(clone, ["pnpm", "install", "--frozen-lockfile"]);
	if (globSync(".changeset/*.md", { cwd: clone }).length > 0) await run(clone, ["pnpm", "run", "version-packages"]);

	// The store and the check that precedes a script belong to the user who installed.
	const env = { ...registry.newUser(), pnpm_config_verify_deps_before_run: "false" };
	for (const key of ["registry", "@pi-testkit:registry"]) {
		for (const manager of ["npm", "pnpm"] as const) {
			const { stdout } = await run(clone, [manager, "config", "get", key], env);
			if (stdout.trim() !== registry.url) throw new Error(`Not publishing: ${manager} has ${key}=${stdout}`);
		}
	}
	await run(clone, ["pnpm", "run", "release"], env);

	// The registry has no uplink, so it is given the installed copies of what the examples depend on.
	for (const example of PUBLISHED) {
		for (const name of Object.keys(manifestOf(example).dependencies ?? {}).filter((one) => one !== SDK)) {
			const installed = join(clone, "examples", example, "node_modules", name);
			await run(installed, ["npm", "publish", "--ignore-scripts", "--registry", registry.url], env);
		}
	}
});

afterAll(() => registry?.[Symbol.asyncDispose]());

test("the kit, the SDK and the examples are published and tagged, and nothing private is", async () => {
	const tags = (await run(clone, ["git", "tag"])).stdout.trim().split("\n");

	const names = [...PUBLISHED.map((name) => `@pi-testkit/${name}`), SDK, "pi-testkit"];
	expect(tags.map((tag) => tag.replace(/@[^@]+$/, "")).sort()).toEqual(names.sort());
	for (const tag of tags) {
		const manifest = JSON.parse((await run(createFolder(), ["npm", "view", tag, "--json"], registry.newUser())).stdout);
		expect(manifest.version).not.toBe("0.0.0");
		expect(JSON.stringify(manifest)).not.toMatch(/"(workspace|catalog):/);
	}
});

test.for(PUBLISHED)("Pi installs %s, lists what it adds and has no warning", async (example) => {
	const name = `@pi-testkit/${example}`;
	const cwd = createFolder();
	// With no key at all, Pi warns that it has no model. Nothing is sent.
	const env = { ...registry.newUser(), ANTHROPIC_API_KEY: "unused" };

	const installed = await run(cwd, [PI, "install", `npm:${name}`], { ...env, PI_OFFLINE: undefined });
	const { stdout, stderr } = await run(cwd, ["sh", "-c", `echo '{"type":"get_commands"}' | "$0" --mode rpc`, PI], env);

	const messages = stdout
		.trim()
		.split("\n")
		.map((line) => JSON.parse(line));
	const { commands } = messages.find(({ command }) => command === "get_commands").data;
	const added = commands.filter(({ sourceInfo }) => sourceInfo.source === `npm:${name}`);
	expect(added.map((command) => command.name)).toEqual(COMMANDS[example]);
	expect(
		messages.filter(({ type, notifyType = "info" }) => type === "extension_error" || notifyType !== "info"),
	).toEqual([]);
	expect(installed.stderr + stderr).toBe("");
	// Only Pi's terminal shows what is wrong with a skill or a theme. The checker asks the same loaders.
	await run(
		cwd,
		["node", join(clone, "packages/pi-testkit/dist/cli.js"), "check", `npm:${name}`, "--static", "--strict"],
		env,
	);

	const read = (file: string) => readFileSync(join(env.HOME, ".pi/agent/npm/node_modules", name, file), "utf8");
	expect(read("CHANGELOG.md")).toContain(`## ${JSON.parse(read("package.json")).version}`);
	expect(read("LICENSE")).toContain("MIT");
});
