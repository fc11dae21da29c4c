/**
 * vitest compiles each module to an async function, which is given its `exports` object and the functions that import.
 * Calling it again with others makes a copy. That compiles nothing, keeps `vi.mock`, and counts for coverage.
 */
import vm from "node:vm";
import {
	type AnyFunction,
	currentScope,
	normalPath,
	patch,
	processWide,
	runInScope,
	runOutsideScope,
} from "@pi-testkit/fs/internal";
import { confineFactory, type Generations, noteExports } from "./copies.ts";
import { closeImportScope, importScope, isImporting } from "./import-scope.ts";
import { isExtensionModule, isProjectFile, isTestCode, noteImport, usesKit } from "./sources.ts";
import { transformSource } from "./transforms.ts";

const WRAPPER = /^'use strict';async \(([\w$,]*__vite_ssr_import__[\w$,]*)\)=>/;

type Import = (specifier: string, ...rest: unknown[]) => Promise<object>;

/** A module's arguments, by name. */
export interface ViteContext extends Record<string, unknown> {
	__vite_ssr_exports__: object;
	__vite_ssr_import__: Import;
	__vite_ssr_dynamic_import__: Import;
}

interface ViteModule {
	readonly file: string;
	readonly context: ViteContext;
	/** What each of its static imports gave. */
	readonly imports: Map<string, object>;
	compile(): AnyFunction;
}

interface Copy {
	readonly exports: object;
	done?: Promise<void>;
}

/** By their exports. */
const modules = processWide("vite-modules", () => new WeakMap<object, ViteModule>());

/** The arguments with which a module fills in `exports`. */
export function exportingTo(exports: object) {
	const define = (name: string, get: () => unknown): unknown =>
		Object.defineProperty(exports, name, { enumerable: true, configurable: true, get });
	return {
		__vite_ssr_exports__: exports,
		__vite_ssr_exportName__: define,
		__vite_ssr_exportAll__(from: Record<string, unknown>): void {
			for (const name in from) if (name !== "default" && !(name in exports)) define(name, () => from[name]);
		},
	};
}

/** @param importers Those that are waiting for this module, which it must not wait for in turn. */
async function copy(module: ViteModule, generations: Generations, importers: ViteModule[] = []): Promise<object> {
	const { context, file } = module;
	const generation = isExtensionModule(file) && generations(file);
	if (!generation) return context.__vite_ssr_exports__;

	const importCopy: Import = async (specifier, ...rest) => {
		const importLater = () => context.__vite_ssr_dynamic_import__(specifier, ...rest);
		const original =
			module.imports.get(specifier) ?? (await runInScope(importScope(), importLater).finally(closeImportScope));
		const imported = modules.get(original);
		return imported ? copy(imported, generations, [...importers, module]) : original;
	};

	async function evaluate(exports: object): Promise<void> {
		const commonJs = { exports: {} };
		const imports = { __vite_ssr_import__: importCopy, __vite_ssr_dynamic_import__: importCopy };
		const own: ViteContext = { ...context, ...exportingTo(exports), ...imports, ...commonJs, module: commonJs };
		await module.compile()(...Object.keys(context).map((name) => own[name]));
		const isCommonJs = commonJs.exports !== own.exports || Object.keys(commonJs.exports).length > 0;
		if (isCommonJs) Object.assign(exports, { default: commonJs.exports }, commonJs.exports);
	}

	const copies = generation.copies as Map<ViteModule, Copy>;
	const made: Copy = copies.get(module) ?? {
		exports: Object.create(null, { [Symbol.toStringTag]: { value: "Module" } }),
	};
	copies.set(module, made);
	if (importers.includes(module)) return made.exports;
	made.done ??= evaluate(made.exports);
	await made.done;
	return made.exports;
}

async function evaluateForTest(module: ViteModule, run: AnyFunction): Promise<void> {
	const { file, context, imports } = module;
	// An extension's module that is imported through an alias shows only now, by who imports it.
	const isExtension = isExtensionModule(file) || (isImporting() && !isTestCode(file));
	const noting =
		(load: Import, found?: Map<string, object>): Import =>
		async (specifier, ...rest) => {
			const exports = await load(specifier, ...rest);
			const imported = modules.get(exports);
			if (imported) noteImport(file, imported.file);
			found?.set(specifier, exports);
			return exports;
		};
	const args = Object.values({
		...context,
		__vite_ssr_import__: noting(context.__vite_ssr_import__, imports),
		__vite_ssr_dynamic_import__: noting(context.__vite_ssr_dynamic_import__),
	});
	modules.set(context.__vite_ssr_exports__, module);
	if (!isExtension) return void (await (isImporting() ? runOutsideScope(() => run(...args)) : run(...args)));
	await runInScope(currentScope() ?? importScope(), () => run(...args));
	confineFactory(file, context.__vite_ssr_exports__, "default");
	noteExports(file, context.__vite_ssr_exports__, (generations) => copy(module, generations));
}

/** @param onModule Called before each module of the project is evaluated. */
export function watchViteModules(onModule: (file: string) => void): void {
	patch(vm, "runInThisContext", "vite modules", (real, [code, options]) => {
		const run = real(code, options);
		const names = WRAPPER.exec(code)?.[1]?.split(",");
		const id = names && typeof options === "object" && options.filename?.replace(/\?.*/, "");
		const file = id && isProjectFile(id) && normalPath(id);
		if (!names || !file) return run;
		onModule(file);
		if (!usesKit()) return run;

		function compile(): AnyFunction {
			const transformed = transformSource(code, file as string);
			return transformed === code ? run : real(transformed, options);
		}
		return (...args: unknown[]) => {
			const context = Object.fromEntries(names.map((name, index) => [name, args[index]])) as ViteContext;
			// Pi's loader has made these exports, and links the module itself.
			if ("__esModule" in context.__vite_ssr_exports__) return run(...args);
			return evaluateForTest({ file, context, imports: new Map(), compile }, run);
		};
	});
}
