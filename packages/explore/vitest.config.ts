import { defineConfig } from "vitest/config";

export default defineConfig({
	test: { isolate: false, testTimeout: 180_000, hookTimeout: 180_000 },
});
