/** Runs before each test file, and before the project's own setup files. */
import { processWide } from "@pi-testkit/fs/internal";
import { watchVitestImports } from "@pi-testkit/harness/internal";
import { afterAll, afterEach, expect, inject, type RunnerTestFile, vi } from "vitest";
import { revealSuppressed } from "../running-test.ts";
import { superviseFile } from "../supervise.ts";
import { LOADED_FILES, noteLoadedFiles } from "./loaded-files.ts";
import type { PiTestkitOptions } from "./plugin.ts";
import { hangOf } from "./timed-out.ts";
import { declareVariables } from "./variables.ts";

const worker = processWide("vitest-worker", () => ({ hasUsedKit: false }));
const { testPath = "" } = expect.getState();
const usesKit = watchVitestImports(() => testPath);
worker.hasUsedKit ||= usesKit;

// With `isolate: false`, files share a worker, so that Pi is imported once. This gives each the rest of what isolation
// would: the project's own modules evaluated anew, and no stub or fake timer of the file before.
if (worker.hasUsedKit) {
	vi.resetModules();
	vi.restoreAllMocks();
	vi.useRealTimers();
	vi.unstubAllEnvs();
	vi.unstubAllGlobals();
}
declareVariables(inject("pi-testkit variables" as never) ?? []);

const options = inject("pi-testkit" as never) as PiTestkitOptions | undefined;
/** The fixture looks after its own instances. */
const supervisor = superviseFile(options?.strict, "Use the createPi fixture, or `await using`.");

if (usesKit && inject("pi-testkit watch" as never)) {
	const loadedFiles = noteLoadedFiles();
	// A hook is given its file in another place in each version of vitest.
	const { meta }: RunnerTestFile = Reflect.get(globalThis, "__vitest_worker__").current;
	afterAll(() => void Object.assign(meta, { [LOADED_FILES]: loadedFiles() }));
}

afterEach(({ task, signal }) => {
	task.result?.errors?.forEach(revealSuppressed);
	const instances = supervisor.live();
	// Among concurrent tests, an instance may be another's.
	const hang = !task.concurrent && hangOf({ task, signal }, instances);
	if (hang) throw hang;
});

afterAll(async () => {
	const fault = await supervisor.end();
	if (fault) throw fault;
});
