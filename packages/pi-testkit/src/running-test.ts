/** Names the hang of a test that runs out of time, where neither the plugin nor the fixture looks after the instance. */
import type { TestContext } from "node:test";
import type { Supervised } from "@pi-testkit/harness/internal";
import type { RunnerTask } from "vitest";

/** Importing vitest would fail under any other runner, so its test is taken from the worker's state. */
function followVitest(instance: Supervised): void {
	const task: RunnerTask | undefined = Reflect.get(globalThis, "__vitest_worker__")?.current;
	// Among concurrent tests, the current one may be another's.
	if (task?.type !== "test" || task.concurrent) return;
	let hang: Error | undefined;
	task.context.signal.addEventListener("abort", () => {
		hang = instance.giveUp(task.timeout);
	});
	task.context.onTestFinished(() => {
		if (hang) throw hang;
	});
}

/** An older Node can't tell which test is running. */
function followNodeTest(instance: Supervised): void {
	if (!process.env.NODE_TEST_CONTEXT) return;
	const test: Partial<TestContext> | undefined = Reflect.get(
		process.getBuiltinModule("node:test"),
		"getTestContext",
	)?.();
	test?.after?.(() => {
		const hang = test.signal?.aborted && instance.giveUp(Infinity);
		if (hang) test.diagnostic?.(hang.message);
	});
}

export function followRunningTest(instance: Supervised): void {
	followVitest(instance);
	followNodeTest(instance);
}
