import { defineConfig } from "tsup";

export default defineConfig({
	entry: {
		index: "src/index.ts",
		register: "src/register.ts",
		vitest: "src/vitest/index.ts",
		"vitest-plugin": "src/vitest/plugin.ts",
		"vitest-setup": "src/vitest/setup.ts",
	},
	format: "esm",
	target: "node22",
	clean: true,
	// Some built-in modules exist only under their `node:` name.
	removeNodeProtocol: false,
	noExternal: [/^@pi-testkit\//],
});
