import { patch } from "@pi-testkit/fs/internal";
import { declaredVariables } from "@pi-testkit/harness/internal";
import { vi } from "vitest";

/**
 * The kit knows a test's variable by a value that the process didn't start with. That misses those of `test.env`, which
 * a worker starts with, and `vi.stubEnv("CI", "true")` on a machine where `CI` is `true` already.
 */
export function declareVariables(configured: readonly string[]): void {
	function reset(): void {
		declaredVariables.clear();
		for (const name of configured) declaredVariables.add(name);
	}
	reset();
	patch(vi as object, "stubEnv", "variables", (real, args) => {
		declaredVariables.add(String(args[0]));
		return real(...args);
	});
	patch(vi, "unstubAllEnvs", "variables", (real) => {
		reset();
		return real();
	});
}
