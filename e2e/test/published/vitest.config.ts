import { piTestkit } from "pi-testkit/vitest-plugin";
import { defineConfig } from "vitest/config";

// Pi compiles each of these packages when it first loads it.
export default defineConfig({ plugins: [piTestkit()], test: { isolate: false, testTimeout: 120_000 } });
