import { bundle } from "@pi-testkit/trace/bundle";
import { defineConfig } from "tsup";

export default defineConfig({
	entry: {
		index: "src/index.ts",
		check: "src/check.ts",
		explore: "src/explore.ts",
		cli: "src/cli.ts",
		"init-trial": "src/cli/init/trial.ts",
		"jest-environment": "src/jest/environment.ts",
		kit: "src/kit.ts",
		"pi-process": "../check/src/pi/main.ts",
		register: "src/register.ts",
		subagent: "../harness/src/pi/subagents/child/main.ts",
		vitest: "src/vitest/index.ts",
		"vitest-plugin": "src/vitest/plugin.ts",
		"vitest-setup": "src/vitest/setup.ts",
		"vitest-worker": "src/vitest/worker.ts",
		worker: "../fs/src/worker.ts",
	},
	format: "esm",
	target: "node22",
	clean: true,
	publicDir: "src/commonjs",
	banner: { js: 'import "./check-runtime.cjs";' },
	// Some built-in modules exist only under their `node:` name.
	removeNodeProtocol: false,
	noExternal: [/^@pi-testkit\//],
	esbuildPlugins: [
		{
			name: "trace-page",
			setup(build) {
				const contents = `export const bundle = ${JSON.stringify(bundle)};`;
				build.onLoad({ filter: /trace[\\/]src[\\/]write[\\/]bundle\.ts$/ }, () => ({ contents }));
			},
		},
	],
});
