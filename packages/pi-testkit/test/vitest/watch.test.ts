import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("a rerun in watch mode gets a new worker that was started ahead, and goes as the first run did", () => {
	// It returns only if no spare is left to keep vitest's process alive.
	const printed = execFileSync(process.execPath, ["watch.js"], { cwd: join(import.meta.dirname, "project") });
	const { first, second } = JSON.parse(printed);
	expect(first.worker.bornAt).toBeGreaterThan(first.askedAt);
	expect(second.worker.bornAt).toBeLessThan(second.askedAt);
	expect(second.worker.pid).not.toBe(first.worker.pid);
	expect(second.launch).toEqual(first.launch);
	expect(first.outcomes).toMatchObject({ mocked: ["passed"], fails: ["failed", "The test's own failure"] });
	expect(second.outcomes).toEqual(first.outcomes);
});
