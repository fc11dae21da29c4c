import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Supervised } from "@pi-testkit/harness/internal";
import { inject, type TestContext } from "vitest";
import type { PiTestkitOptions } from "./plugin.ts";

const FOLDER = "pi-traces";
/** In characters, which can take four bytes each of the 255 that a file's name may have. */
const MAX_TITLE = 50;

/** A name that every system allows, and that no other test has. */
function fileNameOf({ name, id }: TestContext["task"], instance: number): string {
	const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
	const title = [...words.join("-")].slice(0, MAX_TITLE).join("");
	const hash = createHash("sha256").update(id).digest("hex").slice(0, 8);
	return `${[title, hash, instance > 0 && instance + 1].filter(Boolean).join("-")}.html`;
}

/**
 * Writes a page for each instance of a test that has ended, if the project wants that, and prints its path.
 * @param failures The errors that fail the test.
 */
export async function saveTraces(
	task: TestContext["task"],
	instances: readonly Supervised[],
	failures: readonly Error[],
): Promise<void> {
	const { trace = "on-failure" } = (inject("pi-testkit" as never) as PiTestkitOptions | undefined) ?? {};
	// Under `test.fails`, a failure is what the author expects.
	if (trace === "off" || (trace === "on-failure" && (failures.length === 0 || task.fails))) return;
	for (const [index, instance] of instances.entries()) {
		const path = resolve(FOLDER, fileNameOf(task, index));
		try {
			await instance.saveTrace(path, { title: task.name, failures });
			// git and npm then leave the folder out, also in a project whose own .gitignore doesn't know it.
			writeFileSync(join(FOLDER, ".gitignore"), "*\n");
			console.error(`Trace: ${path}`);
		} catch (error) {
			// Throwing would bury the test's own result.
			console.error(`The trace could not be written to ${path}: ${String(error)}`);
		}
	}
}
