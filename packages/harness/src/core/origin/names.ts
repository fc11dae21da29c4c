import { existsSync, readFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { runOutsideScope } from "@pi-testkit/fs/internal";

const SAYS_NOTHING = new Set("index main extension extensions src dist lib bundle build out esm cjs".split(" "));

/** The package.json that is nearest to a folder. A damaged one names nothing. */
function manifestAround(folder: string): { name?: string; pi?: unknown } {
	const file = join(folder, "package.json");
	if (!existsSync(file)) return dirname(folder) === folder ? {} : manifestAround(dirname(folder));
	try {
		return Object(JSON.parse(new TextDecoder().decode(readFileSync(file))));
	} catch {
		return {};
	}
}

/** The name of the package whose tests are running. */
export function nameOfProject(): string | undefined {
	return runOutsideScope(() => manifestAround(process.cwd()).name);
}

/** What an author would call the extension at this path: `plan-gate` for `plan-gate/src/index.ts`. */
export function nameOf(path: string | undefined): string {
	if (path === undefined) return "An extension";
	const inline = /^<inline:(.*)>$/.exec(path)?.[1];
	if (inline) return inline;
	const { dir, name } = parse(path);
	const manifest = manifestAround(dir);
	const file = name.replace(/\.(min|bundle)$/, "");
	if (manifest.pi && manifest.name)
		return SAYS_NOTHING.has(file) || manifest.name.endsWith(file) ? manifest.name : `${manifest.name} (${file})`;
	return [...dir.split(/[\\/]/), file].findLast((part) => !SAYS_NOTHING.has(part)) || name;
}
