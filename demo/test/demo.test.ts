import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const timeout = 60_000;

function run(script: string, ...args: string[]) {
	const env = { ...process.env, FORCE_COLOR: undefined };
	return promisify(execFile)(process.execPath, [join(import.meta.dirname, "../src", script), ...args], { env });
}

test("the demo shows each step of the run", { timeout }, async () => {
	const { stdout, stderr } = await run("main.ts");

	expect(stdout).toMatch(/The prompt\s+Tidy up the database folder/);
	expect(stdout).toContain('bash {"command":"rm -rf db/migrations"}');
	expect(stdout).toMatch(/│ Allow bash\? +│[\s\S]*│ → No +│/);
	expect(stdout).toContain('select("Allow bash?\\nrm -rf db/migrations") → No');
	expect(stdout).toMatch(/was blocked[\s\S]*commands run +none\s+files changed +none/);
	expect(stderr).toBe("");
});

test("the README's picture is what a run shows", { timeout }, async () => {
	const folder = mkdtempSync(join(tmpdir(), "picture-"));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	await run("picture.ts", join(folder, "screen.svg"));

	// The token counts change with each word of plan-gate's instructions.
	const words = (path: string) => readFileSync(path, "utf8").match(/(?<=>)[^<\d]+(?=<\/text>)/g);
	const fresh = words(join(folder, "screen.svg"));
	expect(fresh).toContain("bash?");
	expect(words(join(import.meta.dirname, "../../docs/screen.svg")), "Run pnpm picture").toEqual(fresh);
});
