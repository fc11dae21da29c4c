import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { needs } from "../../../fs/test/systems.ts";

const CLI = resolve(import.meta.dirname, "../../dist/cli.js");
const REPOSITORY = resolve(import.meta.dirname, "../../../..");

let cwd: string;
let env: NodeJS.ProcessEnv;
beforeEach(() => {
	cwd = mkdtempSync(join(tmpdir(), "pi-testkit check "));
	mkdirSync(join(cwd, "temp"));
	env = { PATH: process.env.PATH, HOME: process.env.HOME, TMPDIR: join(cwd, "temp") };
	write("package.json", '{ "name": "p", "version": "1.0.0" }');
	write("prompts/hello.md", "Hello");
});
afterEach(() => rmSync(cwd, { recursive: true }));

function write(path: string, text: string) {
	mkdirSync(dirname(join(cwd, path)), { recursive: true });
	writeFileSync(join(cwd, path), text, { mode: 0o755 });
}

const check = (...args: string[]) =>
	spawnSync(process.execPath, [CLI, "check", ...args], { cwd, env, encoding: "utf8" });

/** A zombie has ended too: in a container, nothing may be there to collect it. */
function hasEnded(pid: number) {
	try {
		process.kill(pid, 0);
		return process.platform === "linux" && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
	} catch {
		return true;
	}
}

// The e2e suite gives every example the whole check.
test("several targets are checked in one run, which leaves no folder", () => {
	const examples = ["auto-format", "minimal"].map((name) => join(REPOSITORY, "examples", name));

	const { status, stdout, stderr } = check(...examples, "--strict", "--explore", "0");

	expect(stdout).toContain(`No problems found in ${examples.length} checks.\n`);
	expect(stderr).toMatch(/^Running .*auto-format on Pi/m);
	expect(status).toBe(0);
	expect(readdirSync(join(cwd, "temp"))).toEqual([]);
});

test("a warning fails only --strict, in each format", () => {
	write("prompts/model.md", "Hello");
	env = { ...env, FORCE_COLOR: "1" };
	expect(check()).toMatchObject({ status: 0, stdout: expect.stringContaining("\x1b[33mwarning") });
	env = { ...env, NO_COLOR: "1" };
	expect(check("--strict")).toMatchObject({
		status: 1,
		stdout: expect.stringContaining("  warning command-shadowed\n"),
	});
	expect(check("--format", "github").stdout).toMatch(/^::warning file=prompts\/model.md,title=command-shadowed/m);
});

test("an error fails it, and --static runs no code", () => {
	write("extensions/a.ts", 'import "absent"; process.exit(0);');

	const { status, stdout, stderr } = check("--static", "--format", "json", "--ignore", "gallery-keyword");

	expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
	expect(JSON.parse(stdout)).toMatchObject({
		schemaVersion: 1,
		results: [{ target: ".", findings: [{ rule: "import-undeclared" }] }],
	});
});

test.for([
	[["gone\n::error::x"], /gone\\n::error::x does not exist/],
	[["--statik"], /unknown option '--statik' \(Did you mean --static\?\)/],
	[["--format", "xml"], /Allowed choices are pretty, json, github/],
	[["--timeout", "soon"], /number of seconds/],
	[["--ignore", "nope"], /no rule "nope"/],
	[["--with", "gone"], /gone does not exist/],
] as const)("%j gives exit 2 and one line", ([args, cause]) => {
	const { status, stdout, stderr } = check(...args);

	expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
	expect(stderr).toMatch(/^pi-testkit: .*\n$/);
	expect(stderr).toMatch(cause);
});

test("a flood of output reaches neither the report nor the terminal", () => {
	write("extensions/a.ts", 'export default () => { for (let n = 0; n < 2000; n++) console.log("x".repeat(10_000)); };');

	const { stdout, stderr } = check("--format", "json", "--ignore", "gallery-keyword", "--explore", "0");

	expect(stderr).toBe("");
	expect(stdout.length).toBeLessThan(2000);
	expect(JSON.parse(stdout).results[0].findings).toMatchObject([
		{ rule: "console-output", file: "extensions/a.ts", line: 1 },
	]);
});

test("Ctrl-C ends a package that loops, and leaves no folder", async () => {
	needs("signals");
	write(
		"extensions/a.ts",
		`import { writeFileSync } from "node:fs"; export default () => { writeFileSync(process.pid + ".pid", ""); for (;;); };`,
	);
	const command = spawn(process.execPath, [CLI, "check"], { cwd, env, stdio: "ignore" });
	const exited = once(command, "exit");
	const pid = await vi.waitUntil(() => globSync("temp/**/*.pid", { cwd })[0]?.match(/(\d+)\.pid$/)?.[1], 60_000);
	expect(readdirSync(join(cwd, "temp"))).toHaveLength(1);

	command.kill("SIGINT");

	const [, signal] = await exited;
	await vi.waitUntil(() => hasEnded(Number(pid)), 30_000);
	expect(signal).toBe("SIGINT");
	expect(readdirSync(join(cwd, "temp"))).toEqual([]);
});

test("--format github adds the report to the job's summary", () => {
	write("summary.md", "Earlier\n");
	env.GITHUB_STEP_SUMMARY = join(cwd, "summary.md");

	expect(check("--static", "--format", "github").status).toBe(0);
	expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toMatch(/^Earlier\n### .*1 note.*gallery-keyword.*\/hello/s);
});

test("importing pi-testkit/check patches nothing", () => {
	const code = `
		import fs from "node:fs";
		const look = () => [fs.readFileSync, setTimeout, process.env, process.emit, process.exit];
		const before = look();
		const names = Object.keys(await import("pi-testkit/check"));
		console.log(JSON.stringify({ names, same: look().every((one, index) => one === before[index]) }));`;

	const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
		cwd: import.meta.dirname,
		encoding: "utf8",
	});

	expect(JSON.parse(stdout)).toEqual({
		names: ["CheckError", "FindingSchema", "ReportSchema", "ResultSchema", "checkPackage"],
		same: true,
	});
});

describe("the GitHub action", () => {
	beforeEach(() => needs("POSIX programs"));
	const { inputs, runs } = parse(readFileSync(join(REPOSITORY, "action.yml"), "utf8"));

	function act(given: Record<string, string>, build = "exit 9") {
		write("printer.js", 'console.log(process.argv.slice(1).join("\\n")); process.exitCode = 1;');
		write("bin/npx", `#!/bin/sh\necho "$@" >> ../npx.log\n${build}`);
		write("action/package.json", '{ "packageManager": "pnpm@1.2.3" }');
		const [step] = runs.steps;
		const variables = Object.entries<string>(step.env).map(([name, expression]) => {
			const input = /inputs\.([\w-]+)/.exec(expression)?.[1] as string;
			return [name, given[input] ?? inputs[input].default];
		});
		const runner = { GITHUB_ACTION_PATH: join(cwd, "action"), PATH: `${join(cwd, "bin")}:${env.PATH}` };
		const withInputs = { ...env, ...Object.fromEntries(variables), ...runner, npm_config_loglevel: "silent" };
		const { status, stdout } = spawnSync("bash", ["-eo", "pipefail", "-c", step.run], {
			cwd,
			env: withInputs,
			encoding: "utf8",
		});
		return { status, args: stdout.trim().split("\n") };
	}

	test("builds the kit at its own ref, passes each line on as one argument, and fails as the command does", () => {
		const build = "mkdir -p packages/pi-testkit/dist && cp ../printer.js packages/pi-testkit/dist/cli.js";
		expect(
			act(
				{
					targets: "my package\r\n$(whoami)\n",
					pi: "1.3.0\nlatest",
					strict: "true",
					timeout: "90",
					baseline: "my baseline.json",
				},
				build,
			),
		).toEqual({
			status: 1,
			args: [
				expect.stringMatching(/action\/packages\/pi-testkit\/dist\/cli.js$/),
				"check",
				"--format",
				"github",
				"--timeout=90",
				"--strict",
				"--pi=1.3.0",
				"--pi=latest",
				"--baseline=my baseline.json",
				"--",
				"my package",
				"$(whoami)",
			],
		});
		expect(readFileSync(join(cwd, "npx.log"), "utf8").trim().split("\n")).toEqual([
			"--yes pnpm@1.2.3 install --frozen-lockfile --filter pi-testkit...",
			"--yes pnpm@1.2.3 --filter pi-testkit build",
		]);
	});

	test("runs diff, and no other command", () => {
		write("node_modules/pi-testkit/package.json", "{}");
		write("node_modules/pi-testkit/dist/cli.js", 'console.log(process.argv.slice(2).join(" "));');
		expect(act({ command: "diff", base: "HEAD^" }).args).toEqual(["diff --format github --base=HEAD^ -- ."]);
		expect(act({ command: "init" }).status).toBe(2);
	});

	test("runs nothing else when the kit at its ref can't be built", () => {
		expect(act({})).toEqual({ status: 2, args: [expect.stringMatching(/^::error::Could not build/)] });
	});

	test("prefers the project's own copy, and refuses a switch that is neither true nor false", () => {
		write("node_modules/pi-testkit/package.json", "{}");
		write("node_modules/pi-testkit/dist/cli.js", 'console.log("own", process.argv[2]);');
		expect(act({})).toEqual({ status: 0, args: ["own check"] });
		expect(act({ static: "yes" }).status).toBe(2);
	});
});
