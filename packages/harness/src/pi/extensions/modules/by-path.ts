/**
 * Pi's loader evaluates TypeScript anew for each instance, but leaves JavaScript and JSON to Node, which keeps them.
 * So each instance imports an extension's own files under a URL of its own. Its dependencies stay shared.
 */
import fs from "node:fs";
import { createRequire, type ResolveHookSync, registerHooks } from "node:module";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { currentScope, isWithin, normalPath, patch, processWide } from "@pi-testkit/fs/internal";
import { callersOf, captureOrigin } from "../../../core/origin/stack.ts";
import type { Host } from "../../host/load.ts";
import { countModulesByPath, needsCompiling } from "./coverage.ts";
import { owners, PATH_TAG, rewriteOnLoad } from "./native-source.ts";
import { hasTransforms, transformSource } from "./transforms.ts";

const FROM_PIS_LOADER = /[\\/]jiti[\\/](?:lib|dist)[\\/]/;
const LEFT_TO_NODE = /\.(?:[cm]?js|json)$/;

const { cache } = createRequire(import.meta.url);

/** Whether a module is a file of an extension that Pi has loaded by path. */
export const isLoadedByPi = (url: string): boolean => url.includes(`${PATH_TAG}=`);

const resolve: ResolveHookSync = (specifier, context, next) => {
	const resolved = next(specifier, context);
	const owner = owners.current();
	const { parentURL = "", conditions } = context;
	if (!owner || !resolved.url.startsWith("file:")) return resolved;
	const file = fileURLToPath(resolved.url);
	if (!LEFT_TO_NODE.test(file) || !owner.owns(file)) return resolved;
	if (!Array.from(conditions).includes("import")) {
		if (hasTransforms() && !cache[file]) rewriteOnLoad(resolved.url, true);
		return resolved;
	}
	if (!FROM_PIS_LOADER.test(parentURL) && !isLoadedByPi(parentURL)) return resolved;
	// jiti compiles a file that Node fails to import.
	if (needsCompiling(file)) throw new Error("Left to Pi's loader, for coverage.");
	const url = new URL(resolved.url);
	url.searchParams.set(PATH_TAG, owner.tag);
	rewriteOnLoad(url.href, true);
	return { ...resolved, url: url.href };
};

/** Pi's loader reads the source that it compiles with `readFileSync`. */
function transformWhatIsRead(): void {
	patch(fs, "readFileSync", "transforms", (read, args) => {
		const source = read(...args);
		const file = typeof args[0] === "string" && hasTransforms() && normalPath(args[0]);
		if (!file || typeof source !== "string" || !owners.current()?.owns(file)) return source;
		const caller = callersOf(captureOrigin())[0]?.file ?? "";
		return FROM_PIS_LOADER.test(caller) ? transformSource(source, file) : source;
	});
}

function packageAround(path: string): string {
	const start = fs.statSync(path).isDirectory() ? path : dirname(path);
	for (let folder = start; dirname(folder) !== folder; folder = dirname(folder)) {
		if (fs.existsSync(join(folder, "package.json"))) return folder;
	}
	return start;
}

/**
 * Makes the files of these extensions and packages load anew for the current instance, as in a new process.
 * @param paths On the real disk.
 */
export function forgetModules({ installed }: Host, paths: readonly string[]): void {
	countModulesByPath();
	const scope = currentScope();
	const present = paths.filter((path) => fs.existsSync(path));
	if (!scope || present.length === 0) return;
	const roots = present.map((path) => packageAround(fs.realpathSync(path)));
	const owns = (file: string): boolean =>
		// Pi's example extensions are in Pi's own package.
		!isWithin(join(installed.folder, "dist"), file) &&
		roots.some((root) => isWithin(root, file) && !file.includes(`${sep}node_modules${sep}`, root.length));
	const loads = processWide("fresh-modules", () => ({ hooks: registerHooks({ resolve }), count: 0 }));
	if (hasTransforms()) transformWhatIsRead();
	owners.set(scope, { tag: String(++loads.count), owns, kept: new Map() });
	for (const file of Object.keys(cache)) if (owns(file)) delete cache[file];
}
