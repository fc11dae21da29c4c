/** Explains the failure of the running test, where neither the plugin nor the fixture looks after the instance. */
import type { TestContext } from "node:test";
import type { Supervised } from "@pi-testkit/harness/internal";
import type { RunnerTask } from "vitest";

interface Failure {
	message: string;
	stack?: string;
	cause?: unknown;
}

function errorsIn(error: unknown): Failure[] {
	const { name, suppressed, error: later } = Object(error);
	return name === "SuppressedError" ? [...errorsIn(suppressed), ...errorsIn(later)] : [Object(error)];
}

/** If `await using` fails to dispose after another error, it throws a SuppressedError, and runners print neither of the two. */
export function revealSuppressed(error: Failure | undefined): void {
	const errors = errorsIn(error);
	if (!error || errors.length < 2) return;
	const join = (texts: unknown[]): string => texts.join("\n\nThen disposing failed too: ");
	error.message = join(errors.map((one) => one.message ?? one));
	error.stack = join(errors.map((one) => one.stack ?? one));
}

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
		task.result?.errors?.forEach(revealSuppressed);
		if (hang) throw hang;
	});
}

function followNodeTest(instance: Supervised): void {
	// A hook would start Node's test runner in a process that has no tests.
	if (!Reflect.get(process, "moduleLoadList").includes("NativeModule test")) return;
	// Node adds it to the test that is running.
	process.getBuiltinModule("node:test").after((context) => {
		const test: Partial<TestContext> = context;
		revealSuppressed(Reflect.get(test, "error")?.cause);
		const hang = test.signal?.aborted && instance.giveUp(Infinity);
		if (hang) test.diagnostic?.(hang.message);
	});
}

export function followRunningTest(instance: Supervised): void {
	followVitest(instance);
	followNodeTest(instance);
}
