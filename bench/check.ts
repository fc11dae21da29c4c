/** Times `pi-testkit check` beside one `pi -p` run. Usage, after a build: node bench/check.ts */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runNode, sideBySide } from "./src/measure.ts";

const ROUNDS = 9;
const PI = fileURLToPath(new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent")));
const CLI = fileURLToPath(new URL("cli.js", import.meta.resolve("pi-testkit")));
const MODEL = join(import.meta.dirname, "src/workloads/pi-command.ts");
const PACKAGE = join(import.meta.dirname, "../examples/plan-gate");

const cache = mkdtempSync(join(tmpdir(), "pi-bench-cache-"));

function piPrint(): number {
	const { stdout, ms } = runNode([PI, "-p", "-e", MODEL, "--model", "faux/faux-1", "Write it"]);
	assert.equal(stdout, "Done.\n");
	return ms;
}

function check(...flags: string[]): number {
	const { stdout, ms } = runNode([CLI, "check", PACKAGE, "--strict", ...flags], { env: { PI_TESTKIT_CACHE: cache } });
	assert.match(stdout, /No problems found/);
	return ms;
}

try {
	const first = check();
	const [pi, full, quick] = sideBySide(ROUNDS, piPrint, check, () => check("--static"));
	console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
	for (const [what, ms, goal] of [
		["check", full, 8],
		["check --static", quick, 3],
		["check, with no compile cache yet", first, 8],
	] as const) {
		const figure = `${(ms / pi).toFixed(1)} (${Math.round(ms)} / ${Math.round(pi)} ms)`;
		console.log(
			`${`${what} / pi -p`.padEnd(44)}${figure.padEnd(26)}at most ${goal}  ${ms / pi <= goal ? "holds" : "MISSES"}`,
		);
	}
} finally {
	rmSync(cache, { recursive: true });
}
