import { piTestkit } from "pi-testkit/vitest-plugin";
import { defineConfig } from "vitest/config";

export default defineConfig({
	plugins: [piTestkit({ strict: true })],
	test: {
		include: ["*.case.ts"],
		isolate: false,
		maxWorkers: 1,
		testTimeout: 60_000,
		coverage: { include: ["extension.ts"] },
	},
});
