/** What the kit changes in the source of an extension's module that Node evaluates anew for an instance. */
import Module, { type LoadHookSync, registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createScopeSlot, processWide, withoutWarnings } from "@pi-testkit/fs/internal";
import { hasTransforms, transformSource } from "./transforms.ts";

/** The query in the URL of a file that Pi's loader leaves to Node. */
export const PATH_TAG = "pi-testkit";
/** The query in the URL of a copy of a file that the test has imported. */
export const COPY_TAG = "pi-testkit-copy";

/** Of each instance: its value for `PATH_TAG`, and the files of the extensions and packages that it has by path. */
export const owners = createScopeSlot<{ tag: string; owns(file: string): boolean }>("modules-by-path");

/** Whether Node itself measures coverage, as under `node --test --experimental-test-coverage` and c8. */
export const isCoveredByNode = Boolean(process.env.NODE_V8_COVERAGE);

const load: LoadHookSync = (url, context, next) => {
	const loaded = next(url, context);
	if (!url.startsWith("file:") || !loaded.source) return loaded;
	const file = fileURLToPath(url);
	if (!url.includes(`${COPY_TAG}=`) && !owners.current()?.owns(file)) return loaded;
	const text = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
	const source = transformSource(text, file);
	if (!isCoveredByNode || !loaded.format?.startsWith("module")) return { ...loaded, source };
	// Coverage adds up the scripts of one name. Where Node strips the types, it names the script after its whole URL.
	const code = loaded.format === "module" ? source : withoutWarnings(() => Module.stripTypeScriptTypes(source));
	return { ...loaded, format: "module", source: `${code}\n//# sourceURL=${pathToFileURL(file).href}` };
};

/** Any load hook changes how Node 22 imports CommonJS, so there is none until it has something to do. */
export function rewriteNativeSources(): void {
	if (isCoveredByNode || hasTransforms()) processWide("native-sources", () => registerHooks({ load }));
}
