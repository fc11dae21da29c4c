/** What the kit changes in the source of an extension's module that Node evaluates anew for an instance. */
import Module, { type LoadHookSync, registerHooks } from "node:module";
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

const load: LoadHookSync = (url, context, next) => {
	const loaded = next(url, context);
	if (!url.startsWith("file:") || !loaded.source) return loaded;
	const file = fileURLToPath(url);
	const isForInstance = url.includes(`${COPY_TAG}=`) || owners.current()?.owns(file);
	const isCounted = isCoveredByNode && loaded.format?.startsWith("module") && isProjectFile(file);
	if (!isForInstance && !(isCounted && loaded.format === "module")) return loaded;
	const text = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
	const source = isForInstance ? transformSource(text, file) : text;
	if (!isCounted) return { ...loaded, source };
	const code = loaded.format === "module" ? source : stripTypes(source, file);
	return { ...loaded, format: "module", source: asNodeCounts(code, file) };
};

/** Any load hook changes how Node 22 imports CommonJS, so there is none until it has something to do. */
export function rewriteNativeSources(): void {
	if (isCoveredByNode || hasTransforms()) processWide("native-sources", () => registerHooks({ load }));
}
