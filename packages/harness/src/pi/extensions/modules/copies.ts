/**
 * Pi evaluates an extension's modules at each start and each reload. For a factory that the test has imported, the kit
 * does the same: it has the test's own runner evaluate a copy of the factory's modules, inside the instance.
 */
import { readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { pathToFileURL } from "node:url";
import type { ExtensionFactory } from "@earendil-works/pi-coding-agent";
import { type AnyFunction, patch, processWide, runInScope, runOutsideScope, type Scope } from "@pi-testkit/fs/internal";
import { unwrapDefault } from "../../../core/values/interop.ts";
import { closeImportScope, restoreImportedFiles } from "./import-scope.ts";
import { ALL, isEntryModule, modulesUsedByTest } from "./sources.ts";
import { hasTransforms } from "./transforms.ts";

/** Modules that were evaluated together, and import each other. */
export interface Generation {
	readonly id: number;
	/** The copy of each module, by the original. What those are is the runner's affair. */
	readonly copies: Map<object, unknown>;
}

/** The generation that a file is to come from. With none, it is the module that the test has. */
export type Generations = (file: string) => Generation | undefined;

/** Gives a module's exports from the right generation, or a promise of them. */
type Copy = (generations: Generations) => unknown;

interface Export {
	readonly file: string;
	/** Undefined for `module.exports` itself. */
	readonly name: string | undefined;
	readonly copy: Copy;
}

const known = processWide("imported-modules", () => ({
	functions: new WeakMap<object, Export>(),
	exports: new Map<string, Map<string, unknown>>(),
	isNative: new Map<string, boolean>(),
	generations: 0,
	/** The instance behind each `pi.api`. */
	apis: new WeakMap<object, Scope>(),
	/** By the API that a function of the test's got from Pi: the factories that it calls, each with its copy if it has one. */
	wrapped: new WeakMap<object, Map<ExtensionFactory, ExtensionFactory>>(),
}));

export const noteApi = (api: object, scope: Scope): void => void known.apis.set(api, scope);

/**
 * Follows the test's own calls of the factory at `owner[name]`. `myExtension(pi.api)` then runs inside the instance, and
 * `(pi) => myExtension(pi, fakes)` gets a new copy of the module at a reload.
 */
export function confineFactory(file: string, owner: object, name: string): void {
	if (!isEntryModule(file) || !Object.getOwnPropertyDescriptor(owner, name)?.configurable) return;
	if (typeof Reflect.get(owner, name) !== "function") return;
	patch(owner, name, "factory", (real, args) => {
		const [scope, called] = [known.apis.get(args[0] as object), known.wrapped.get(args[0] as object)];
		if (scope) return runInScope(scope, () => real(...args));
		const copy = called?.get(factory) ?? factory;
		called?.set(factory, copy);
		return copy === factory ? real(...args) : (copy as AnyFunction)(...args);
	});
	const factory: ExtensionFactory = Reflect.get(owner, name);
}

/** Takes note of an extension's module that the runner has evaluated for the test. */
export function noteExports(file: string, exports: unknown, copy: Copy): void {
	const values = new Map<string, unknown>();
	for (const name of Object.keys(Object(exports))) {
		try {
			values.set(name, Reflect.get(Object(exports), name));
		} catch {
			// It comes from a module that imports this one, and has yet to run.
		}
	}
	known.exports.set(file, values);
	for (const [name, value] of [...values, [undefined, exports] as const]) {
		if (typeof value === "function") known.functions.set(value, { file, name, copy });
	}
}

export const hasExports = (file: string): boolean => known.exports.has(file);

/** The file that the test has imported this factory from, if the plugin, `register` or the Jest environment saw that. */
export const fileOfFactory = (factory: object): string | undefined => known.functions.get(factory)?.file;

/** Whether Pi's loader leaves this file to Node, which keeps a module for as long as the process runs. */
function isNative(file: string): boolean {
	function look(): boolean {
		if (!file.endsWith(".js")) return /\.(?:[cm]js|json)$/.test(file);
		if (!/^\s*(?:import|export)\b/m.test(readFileSync(file, "utf8"))) return true;
		const manifest = findPackageJSON(pathToFileURL(file));
		return manifest !== undefined && /"type"\s*:\s*"module"/.test(readFileSync(manifest, "utf8"));
	}
	if (!known.isNative.has(file)) known.isNative.set(file, runOutsideScope(look));
	return known.isNative.get(file) as boolean;
}

/** The modules of the factories that one instance was given. */
export interface ImportedModules {
	/** Pi's process starts. */
	start(): void;
	/** Pi drops the modules that it has loaded. */
	reload(): void;
	/** The same factory from this instance's copy of its module. To be called inside the instance. */
	copyOf(factory: ExtensionFactory): Promise<ExtensionFactory>;
}

const createGeneration = (): Generation => ({ id: ++known.generations, copies: new Map() });

export function createImportedModules(factories: readonly unknown[]): ImportedModules {
	closeImportScope();
	let [starts, loads] = [0, 0];
	let native: Generation;
	/** As in Pi, two extensions that import one TypeScript file each have their own. */
	const compiled = new Map<ExtensionFactory, Generation>();

	function takesMoreThanFactory(file: string, names: ReadonlySet<string>): boolean {
		const isFactory = (name: string, value: unknown): boolean =>
			factories.includes(value) || (name === "default" && typeof unwrapDefault(value) === "function");
		const exports = known.exports.get(file);
		// The runner has a mock in its place, which may be made of the real module.
		if (!exports) return names.size > 0 && !names.has("default");
		return [...exports].some(([name, value]) => (names.has(name) || names.has(ALL)) && !isFactory(name, value));
	}
	// A spy, or a setter for tests, acts on the test's own copy. So that is the one that Pi starts with.
	const shared = hasTransforms() ? new Set<string>() : modulesUsedByTest(takesMoreThanFactory);

	function reload(): void {
		loads++;
		compiled.clear();
	}

	const calledBy = new Map<ExtensionFactory, Map<ExtensionFactory, ExtensionFactory>>();

	/** A function that no module exports is the test's own. Which factories it calls shows only in its first run. */
	async function withCopies(wrapper: ExtensionFactory): Promise<ExtensionFactory> {
		const called = calledBy.get(wrapper) ?? new Map<ExtensionFactory, ExtensionFactory>();
		calledBy.set(wrapper, called);
		for (const factory of called.keys()) {
			for (const file of modulesUsedByTest((one) => one === fileOfFactory(factory))) shared.add(file);
			called.set(factory, known.functions.has(factory) ? await copyOf(factory) : factory);
		}
		return (api) => {
			known.wrapped.set(api, called);
			return wrapper(api);
		};
	}

	async function copyOf(factory: ExtensionFactory): Promise<ExtensionFactory> {
		const exported = known.functions.get(factory);
		if (loads === 1 && (!exported || shared.size > 0)) restoreImportedFiles();
		if (!exported) return withCopies(factory);
		const own = compiled.get(factory) ?? createGeneration();
		compiled.set(factory, own);
		const [ofProcess, isFirstStart, isFirstLoad] = [native, starts === 1, loads === 1];
		const generations: Generations = (file) => {
			if (shared.has(file) && (isNative(file) ? isFirstStart : isFirstLoad)) return undefined;
			return isNative(file) ? ofProcess : own;
		};
		if (!generations(exported.file)) return factory;
		const exports = Object(await exported.copy(generations));
		return exported.name === undefined ? exports : exports[exported.name];
	}

	return {
		reload,
		copyOf,
		start() {
			starts++;
			native = createGeneration();
			reload();
		},
	};
}
