import { defineConfig } from "vitest/config";

const TEN_MINUTES = 600_000;

export default defineConfig({
	test: {
		include: ["test/*.test.ts"],
		globalSetup: "src/pack.ts",
		testTimeout: TEN_MINUTES,
		hookTimeout: TEN_MINUTES,
		maxWorkers: 2,
	},
});
