/**
 * Node's ES modules can't be wrapped, and changing their source would shift their coverage. So the test's import of an
 * extension gets a small module in between, which enters a scope first. A copy is the same file under another URL.
 */
import { readFileSync } from "node:fs";
import { type ResolveHookSync, registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { getCallSites } from "node:util";
import { currentScope, enterScope, processWide, runOutsideScope, type Scope } from "@pi-testkit/fs/internal";
import { isLoadedByPi } from "./by-path.ts";
import { commonJsCopyOf } from "./commonjs.ts";
import { confineFactory, type Generations, hasExports, noteExports } from "./copies.ts";
import { enterImportScope, leaveImportScope } from "./import-scope.ts";
import { COPY_TAG, rewriteOnLoad } from "./native-source.ts";
import { isExtensionModule, isProjectFile, noteImport } from "./sources.ts";

const HOOKS = "pi-testkit.esm";
/** `import.meta.resolve` and `mock.module` ask where a module is, and don't import it. */
const ONLY_ASKING = /^node:internal\/(?:modules\/esm\/initialize_import_meta|test_runner\/mock\/)/;

const state = processWide("node-esm", () => ({
	/** By the id of each generation that they have given. */
	generations: new Map<string, Generations>(),
	/** The scopes of the copies that are about to be evaluated. */
	scopes: new Map<number, Scope | undefined>(),
	copies: 0,
	/** The exports of CommonJS copies that are about to be imported. */
	required: new Map<number, unknown>(),
	/** The test's imports that have begun and not ended. One with a top-level await may end after later ones. */
	unfinished: 0,
}));

const toModule = (source: string): string => `data:text/javascript,${encodeURIComponent(source)}`;
const callHook = (name: string, ...args: unknown[]): string => `globalThis[Symbol.for("${HOOKS}")].${name}(${args});`;

/** A module that makes this call. `key` tells it from others, since Node evaluates each URL once. */
const importCalling = (call: string, key = ""): string => `import ${JSON.stringify(toModule(`${call}//${key}`))};`;

function urlIn(url: string, generations: Generations): string {
	const generation = generations(fileURLToPath(url));
	if (!generation) return url;
	state.generations.set(String(generation.id), generations);
	const tagged = new URL(url);
	tagged.searchParams.set(COPY_TAG, String(generation.id));
	rewriteOnLoad(tagged.href, true);
	return tagged.href;
}

/** Imports a module from its generation, in the current scope. The runner's compiler stays outside that. */
async function importCopy(url: string, generations: Generations): Promise<object> {
	const id = ++state.copies;
	state.scopes.set(id, currentScope());
	const source = `${importCalling(callHook("resume", id))}export * as copy from ${JSON.stringify(urlIn(url, generations))};`;
	try {
		return (await runOutsideScope(() => import(/* @vite-ignore */ toModule(source)))).copy;
	} finally {
		state.scopes.delete(id);
	}
}

const hooks = {
	resume: (id: number): void => enterScope(state.scopes.get(id)),
	take(id: number): unknown {
		const exports = state.required.get(id);
		state.required.delete(id);
		return exports;
	},
	enter(): void {
		state.unfinished++;
		enterImportScope();
	},
	leave: leaveImportScope,
	/** Gives the default export that the test is to get. */
	end(url: string, namespace: object): unknown {
		const file = fileURLToPath(url);
		if (--state.unfinished === 0) leaveImportScope();
		// A CommonJS module has been noted already, and is copied in its own way.
		if (hasExports(file)) return Reflect.get(namespace, "default");
		const exports: { default?: unknown } = { ...namespace };
		confineFactory(file, exports, "default");
		noteExports(file, exports, (generations) => importCopy(url, generations));
		return exports.default;
	},
};

/** Has the exports of the module at `url`, which it evaluates in the import scope. */
function confining(url: string): string {
	const from = JSON.stringify(url);
	const text = runOutsideScope(() => readFileSync(fileURLToPath(url), "utf8"));
	return toModule(
		[
			importCalling(callHook("enter"), url),
			`import * as exports from ${from};`,
			importCalling(callHook("leave"), url),
			`export * from ${from};`,
			/\bdefault\b|\bexports\b/.test(text) ? "export default " : "",
			callHook("end", from, "exports"),
		].join(""),
	);
}

/** An ES module with the exports of a CommonJS one, as Node would make it. */
function exporting(exports: unknown): string {
	const id = ++state.copies;
	state.required.set(id, exports);
	const named = Object.keys(Object(exports))
		.filter((name) => name !== "default")
		.map((name, at) => `const _${at} = all[${JSON.stringify(name)}]; export { _${at} as ${JSON.stringify(name)} };`);
	return toModule(`const all = ${callHook("take", id)}export default all;${named.join("")}`);
}

const resolve: ResolveHookSync = (specifier, context, next) => {
	const resolved = next(specifier, context);
	const { parentURL = "", conditions } = context;
	const isImport = parentURL.startsWith("file:") && Array.from(conditions).includes("import");
	if (!isImport || !resolved.url.startsWith("file:") || isLoadedByPi(parentURL)) return resolved;
	const [importer, file] = [fileURLToPath(parentURL), fileURLToPath(resolved.url)];
	if (!isProjectFile(importer) || !isProjectFile(file)) return resolved;
	noteImport(importer, file);
	const commonJs = commonJsCopyOf(importer);
	if (commonJs && resolved.format?.startsWith("commonjs") && isExtensionModule(file))
		return { url: exporting(commonJs.require(file)), format: "module", shortCircuit: true };
	const tag = new URL(parentURL).searchParams.get(COPY_TAG) ?? "";
	const generations = state.generations.get(tag) ?? commonJs?.generations;
	if (generations && isExtensionModule(file)) return { ...resolved, url: urlIn(resolved.url, generations) };
	rewriteOnLoad(resolved.url, false);
	if (!isExtensionModule(file) || isExtensionModule(importer) || file.endsWith(".json")) return resolved;
	const isAsking = getCallSites(30, { sourceMap: false }).some(({ scriptName }) => ONLY_ASKING.test(scriptName));
	return isAsking ? resolved : { url: confining(resolved.url), format: "module", shortCircuit: true };
};

export function watchNodeEsm(): void {
	processWide("node-esm-hooks", () => {
		Object.defineProperty(globalThis, Symbol.for(HOOKS), { value: hooks, configurable: true });
		return registerHooks({ resolve });
	});
}
