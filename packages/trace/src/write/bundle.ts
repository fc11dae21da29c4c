/** The page's code. The kit's build puts the result in place of this module, so users need no bundler. */
import { join } from "node:path";
import { build } from "esbuild";

async function bundleOf(file: string): Promise<string> {
	const entryPoints = [join(import.meta.dirname, "../page", file)];
	const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false, target: "es2023" });
	return outputFiles.map(({ text }) => text).join("");
}

export const bundle = { script: await bundleOf("main.ts"), style: await bundleOf("styles/index.css") };
