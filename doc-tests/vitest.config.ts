import { piTestkit } from "pi-testkit/vitest-plugin";
import { defineConfig } from "vitest/config";

export default defineConfig({ plugins: [piTestkit()], test: { isolate: false, testTimeout: 60_000 } });
