import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

test("paths and functions that were captured before the kit was imported lead to the instance", ({
	onTestFinished,
}) => {
	const home = mkdtempSync(join(tmpdir(), "canary-"));
	onTestFinished(() => rmSync(home, { recursive: true }));
	const canaries = [join(home, ".pi/agent/canary"), join(home, "elsewhere/canary")];
	for (const path of canaries) {
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, "real");
	}

	const env = { ...process.env, HOME: home, USERPROFILE: home, PI_CODING_AGENT_DIR: join(home, "elsewhere") };
	const output = execFileSync(process.execPath, [join(import.meta.dirname, "fixtures/imported-first.ts")], { env });

	expect(JSON.parse(String(output))).toEqual(["scripted", "scripted", "scripted", "fake", "fake"]);
	expect(canaries.map((path) => readFileSync(path, "utf8"))).toEqual(["real", "real"]);
});

test("installing the patches warns of no deprecation, and silences no other", () => {
	const isolation = new URL("../../src/world/index.ts", import.meta.url);
	const code = `(await import("${isolation}")).installIsolation(); console.log(process.noDeprecation)`;
	const flags = ["--pending-deprecation", "--throw-deprecation", "--input-type=module"];
	expect(execFileSync(process.execPath, [...flags, "-e", code], { encoding: "utf8" })).toContain("undefined");
});

test("a variable that the process inherited can't be seen in any way, whatever its name", () => {
	const names = "ANTHROPIC_API_KEY DATABASE_URL PGPASSWORD GH_PAT npm_config_x PI_EXPERIMENTAL GIT_DIR TMUX".split(" ");
	const env = { ...process.env, ...Object.fromEntries(names.map((name) => [name, "canary"])) };
	const output = execFileSync(process.execPath, [join(import.meta.dirname, "fixtures/inherited.ts")], { env });
	expect(JSON.parse(String(output))).toEqual({ names: [], printed: false, key: null, hasPath: true });
});
