/**
 * Each run has Pi's loader, jiti, evaluate the package anew. Most of that time goes into finding the files that it
 * imports, which stay where they are during a search, so each import is resolved once.
 */
import { isBuiltin } from "node:module";
import vm from "node:vm";
import { type AnyFunction, createScopeSlot, patch, type Scope } from "@pi-testkit/fs/internal";
import { fileOfLoader } from "@pi-testkit/harness/internal";

/** What the loads of one package have in common. */
export interface Loads {
	/** The URL of each import, by its file and specifier. */
	readonly urls: Map<string, string>;
	/** The modules that Pi supplies, by their specifiers. */
	readonly supplied: Map<string, unknown>;
}

type Import = (specifier: string, options?: unknown) => Promise<unknown>;
/** What jiti calls a module's code with. */
type Given = [
	exports: object,
	require: { options?: { alias?: object } },
	module: object,
	file: string,
	folder: string,
	load: Import,
	resolve: (specifier: string) => string,
];

const slot = createScopeSlot<Loads>("loads");

function importOnce({ urls, supplied }: Loads, [, { options }, , file, , load, resolve]: Given): Import {
	function urlOf(specifier: string): string {
		const key = `${file}\n${specifier}`;
		try {
			if (!urls.has(key)) urls.set(key, resolve(specifier));
			return urls.get(key) as string;
		} catch {
			// The import itself reports that.
			return specifier;
		}
	}
	return async (specifier, more) => {
		// Without aliases, Pi supplies its modules in another way, and a specifier may mean no file.
		if (more || !options?.alias || typeof specifier !== "string" || isBuiltin(specifier) || URL.canParse(specifier))
			return load(specifier, more);
		if (!Object.hasOwn(options.alias, specifier)) return load(urlOf(specifier));
		if (!supplied.has(specifier)) supplied.set(specifier, await load(specifier));
		return supplied.get(specifier);
	};
}

export function keepLoads(scope: Scope, loads: Loads): void {
	slot.set(scope, loads);
	patch(vm, "runInThisContext", "kept loads", (run, args) => {
		const [evaluate, kept] = [run(...args) as AnyFunction, slot.current()];
		if (!kept || !fileOfLoader(...args)) return evaluate;
		return (...given: Given) => evaluate(...given.with(5, importOnce(kept, given)));
	});
}
