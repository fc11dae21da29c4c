import { piTestkit } from "pi-testkit/vitest-plugin";
import { defineConfig } from "vitest/config";

export default defineConfig({ plugins: [piTestkit({ strict: true })] });
