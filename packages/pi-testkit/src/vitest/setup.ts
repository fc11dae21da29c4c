/**
 * Runs before each test file. Files share a worker, so that Pi is imported once. This gives each the rest of what
 * isolation would: the project's own modules evaluated anew, and no stub or fake timer of the file before.
 */
import "../register.ts";
import { project, type Supervised } from "@pi-testkit/harness/internal";
import { afterAll, afterEach, inject, vi } from "vitest";
import type { PiTestkitOptions } from "./plugin.ts";
import { hangOf } from "./timed-out.ts";

vi.resetModules();
vi.restoreAllMocks();
vi.useRealTimers();
vi.unstubAllEnvs();
vi.unstubAllGlobals();

/** Those of `createFakePi`. The fixture looks after its own. */
let instances: Supervised[] = [];
project.defaults = { strict: (inject("pi-testkit" as never) as PiTestkitOptions | undefined)?.strict };
project.onStart = (instance) => instances.push(instance);

afterEach(({ task, signal }) => {
	instances = instances.filter((one) => !one.isDisposed());
	// Among concurrent tests, an instance may be another's.
	const hang = !task.concurrent && hangOf({ task, signal }, instances);
	if (hang) throw hang;
});

afterAll(async () => {
	const forgotten = instances.splice(0).filter((one) => one.strict && !one.isDisposed());
	const ends = await Promise.allSettled(forgotten.map((one) => one.dispose()));
	const fault = ends.find((end) => end.status === "rejected")?.reason;
	if (!fault) return;
	fault.message += "\n\nNo test of this file disposed that instance. Use the createPi fixture, or `await using`.";
	throw fault;
});
