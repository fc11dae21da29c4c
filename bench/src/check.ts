import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runNode, sideBySide } from "./measure.ts";

const CLI = fileURLToPath(new URL("cli.js", import.meta.resolve("pi-testkit")));

/** The wall time of checking a package with no dependencies. The first check has no compile cache yet. */
export function timeCheck(piPrint: () => number): Record<"first" | "lifecycle" | "explored" | "unrun" | "pi", number> {
	const scratch = mkdtempSync(join(tmpdir(), "pi-bench-"));
	const [folder, env] = [join(scratch, "skills"), { PI_TESTKIT_CACHE: join(scratch, "cache") }];
	function check(...flags: string[]): number {
		const { stdout, ms } = runNode([CLI, "check", folder, "--strict", ...flags], { env });
		assert.match(stdout, /No problems found/);
		return ms;
	}
	try {
		// The example depends on the SDK. Its template has a copy.
		runNode([CLI, "new", folder, "--template", "skills-injection"]);
		const unexplored = (): number => check("--explore", "0");
		const first = unexplored();
		const [pi, lifecycle, unrun] = sideBySide(5, piPrint, unexplored, () => check("--static"));
		return { first, lifecycle, explored: check(), unrun, pi };
	} finally {
		rmSync(scratch, { recursive: true });
	}
}
