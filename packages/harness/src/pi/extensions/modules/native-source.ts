/** What the kit changes in the source of an extension's module that Node evaluates anew for an instance. */
import Module, { type LoadHookSync, type ModuleHooks, registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createScopeSlot, processWide, withoutWarnings } from "@pi-testkit/fs/internal";
import { isProjectFile } from "./sources.ts";
import { hasTransforms, transformSource } from "./transforms.ts";

/** The query in the URL of a file that Pi's loader leaves to Node. */
export const PATH_TAG = "pi-testkit";
/** The query in the URL of a copy of a file that the test has imported. */
export const COPY_TAG = "pi-testkit-copy";

/** The extensions and packages that an instance has by path, from one start of Pi to the next. */
interface Owner {
	/** Its value for `PATH_TAG`. */
	readonly tag: string;
	owns(file: string): boolean;
	/** The exports of the JavaScript files that were compiled for coverage's sake, where Node would have kept them. */
	readonly kept: Map<string, object>;
}

export const owners = createScopeSlot<Owner>("modules-by-path");

/** Whether Node itself measures coverage, as under `node --test --experimental-test-coverage` and c8. */
export const isCoveredByNode = Boolean(process.env.NODE_V8_COVERAGE);

export const stripTypes = (source: string, file: string): string =>
	/\.[cm]?ts$/.test(file) ? withoutWarnings(() => Module.stripTypeScriptTypes(source)) : source;

/** Node adds up the counts of scripts that agree in name and length. This is how it ends one whose types it strips. */
export const asNodeCounts = (code: string, file: string): string =>
	`${code}\n\n//# sourceURL=${pathToFileURL(file).href}`;

const state = processWide("native-sources", () => ({
	/** The URLs that have been resolved and not yet loaded, each with whether it is an instance's own module. */
	awaited: new Map<string, boolean>(),
	imported: new Set<string>(),
	hooks: undefined as ModuleHooks | undefined,
}));

const load: LoadHookSync = (url, context, next) => {
	const isForInstance = state.awaited.get(url);
	if (state.awaited.delete(url) && state.awaited.size === 0) {
		state.hooks?.deregister();
		state.hooks = undefined;
	}
	const loaded = next(url, context);
	if (isForInstance === undefined || !loaded.source) return loaded;
	const file = fileURLToPath(url);
	const text = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
	const source = isForInstance ? transformSource(text, file) : text;
	if (!isCoveredByNode || !loaded.format?.startsWith("module") || !isProjectFile(file)) return { ...loaded, source };
	const code = loaded.format === "module" ? source : stripTypes(source, file);
	return { ...loaded, format: "module", source: asNodeCounts(code, file) };
};

/**
 * To be called by a resolve hook for each module of an extension, and under coverage for each of the project.
 * Any load hook breaks some imports of CommonJS on Node 22, Pi's own too, so there is one only while it is needed.
 */
export function rewriteOnLoad(url: string, isForInstance: boolean): void {
	if (!(isCoveredByNode || (isForInstance && hasTransforms())) || state.imported.has(url)) return;
	// A CommonJS file has no tag, and is loaded again by each instance.
	if (!isForInstance || url.includes("?")) state.imported.add(url);
	state.awaited.set(url, isForInstance);
	state.hooks ??= registerHooks({ load });
}
