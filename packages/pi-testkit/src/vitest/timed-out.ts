import type { Supervised } from "@pi-testkit/harness/internal";
import type { TestContext } from "vitest";

/** For a test that ran out of time, the fault that names what its instances were waiting for. */
export function hangOf(
	{ signal, task }: Pick<TestContext, "signal" | "task">,
	instances: readonly Supervised[],
): Error | undefined {
	return signal.aborted ? instances.map((one) => one.giveUp(task.timeout)).find(Boolean) : undefined;
}
