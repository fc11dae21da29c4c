import { defineConfig } from "vitest/config";

export default defineConfig({
	test: { setupFiles: ["src/kit/isolate.ts"], isolate: false, maxWorkers: "100%", testTimeout: 180_000 },
});
