import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runNode, sideBySide } from "./measure.ts";

const CLI = fileURLToPath(new URL("cli.js", import.meta.resolve("pi-testkit")));
const PACKAGE = join(import.meta.dirname, "../../examples/skills-injection");

/** The wall time of checking a package with no dependencies. The first check has no compile cache yet. */
export function timeCheck(piPrint: () => number): Record<"first" | "lifecycle" | "explored" | "unrun" | "pi", number> {
	const env = { PI_TESTKIT_CACHE: mkdtempSync(join(tmpdir(), "pi-bench-cache-")) };
	function check(...flags: string[]): number {
		const { stdout, ms } = runNode([CLI, "check", PACKAGE, "--strict", ...flags], { env });
		assert.match(stdout, /No problems found/);
		return ms;
	}
	try {
		const unexplored = (): number => check("--explore", "0");
		const first = unexplored();
		const [pi, lifecycle, unrun] = sideBySide(5, piPrint, unexplored, () => check("--static"));
		return { first, lifecycle, explored: check(), unrun, pi };
	} finally {
		rmSync(env.PI_TESTKIT_CACHE, { recursive: true });
	}
}
