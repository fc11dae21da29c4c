import { type ResolveHookSync, registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import { processWide } from "@pi-testkit/fs/internal";
import { type InstalledPackage, locatePi } from "../../host/locate.ts";
import { readImportMap } from "../../host/pi-files.ts";
import { isLoadedByPi } from "./by-path.ts";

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

/** Has Node give the project's own modules Pi's copies of pi-ai, pi-tui and typebox, as Pi's loader does. */
export function mapHostImports(): void {
	let resolve: ResolveHookSync;
	try {
		resolve = createResolver(locatePi());
	} catch {
		// There is no Pi that fits, and createFakePi rejects with the reason.
		return;
	}
	processWide("host-imports", () => registerHooks({ resolve }));
}
