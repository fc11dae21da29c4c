import Module, { type ResolveHookSync, registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import { patch, processWide } from "@pi-testkit/fs/internal";
import { type InstalledPackage, locatePi } from "../../host/locate.ts";
import { readImportMap } from "../../host/pi-files.ts";
import { isLoadedByPi } from "./by-path.ts";
import { isProjectFile } from "./sources.ts";

function createResolver(pi: InstalledPackage): ResolveHookSync {
	const { importer, targets } = readImportMap(pi);
	const piUrl = `${pathToFileURL(pi.folder).href}/`;
	// Pi and other packages keep their own dependencies, and what Pi loads is left to Pi's loader.
	const isProjects = (url: string): boolean =>
		!url.includes("/node_modules/") && !url.startsWith(piUrl) && !isLoadedByPi(url);
	return (specifier, context, next) => {
		const target = targets.get(specifier);
		const isMapped = target && isProjects(context.parentURL ?? "") && Array.from(context.conditions).includes("import");
		return isMapped ? next(target, { ...context, parentURL: pathToFileURL(importer).href }) : next(specifier, context);
	};
}

/** For what tsx or the like has compiled to CommonJS. Pi's packages are ES modules, which `require` doesn't resolve. */
function mapRequire(pi: InstalledPackage): void {
	const { importer, targets } = readImportMap(pi);
	const loaded = new Map<string, object>();

	/** Node's own loader gives the copy that Pi has, where a hook on `require` would compile another. */
	function load(target: string): object {
		const module = new Module(target);
		const file = `${importer}.${loaded.size}.js`;
		Reflect.get(module, "_compile").call(module, `export * as all from "${target}";`, file, "module");
		return { __esModule: true, ...module.exports.all };
	}
	patch(Module.prototype, "require", "host imports", (real, [specifier], { filename }) => {
		const target = targets.get(specifier);
		if (!target || !isProjectFile(filename ?? "")) return real(specifier);
		if (!loaded.has(target)) loaded.set(target, load(target));
		return loaded.get(target);
	});
}

/** Has Node give the project's own modules Pi's copies of pi-ai, pi-tui and typebox, as Pi's loader does. */
export function mapHostImports(): void {
	let resolve: ResolveHookSync;
	try {
		resolve = createResolver(locatePi());
		mapRequire(locatePi());
	} catch {
		// There is no Pi that fits, and createFakePi rejects with the reason.
		return;
	}
	processWide("host-imports", () => registerHooks({ resolve }));
}
