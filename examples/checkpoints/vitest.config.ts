import { piTestkit } from "pi-testkit/vitest-plugin";
import { defineConfig } from "vitest/config";

export default defineConfig({
	plugins: [piTestkit({ strict: true })],
	// Test files share a worker, which imports Pi once.
	test: { isolate: false },
});
