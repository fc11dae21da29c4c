import { copyFile } from "node:fs/promises";
import { defineConfig } from "tsup";

// One file, because Pi's loader spends about a millisecond on each.
export default defineConfig({
	entry: ["src/index.ts"],
	format: "esm",
	target: "node22",
	removeNodeProtocol: false,
	// Pi's loader hands a .js file to Node, which would import a second Pi wherever the peers are installed. Node, for its
	// part, loads no .ts file from node_modules. Only Node has the condition "module-sync", so each gets its own.
	onSuccess: () => copyFile("dist/index.js", "dist/for-pi.ts"),
});
