/** Which extension the calling code belongs to, and what messages call it. */
import { AsyncLocalStorage } from "node:async_hooks";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, parse, relative } from "node:path";
import { processWide, runOutsideScope } from "@pi-testkit/fs/internal";

const running = processWide("extension", () => new AsyncLocalStorage<string | undefined>());

/** The path of the extension whose handler, command or tool the calling code was started by. */
export function currentExtension(): string | undefined {
	return running.getStore();
}

/** Runs `work` as this extension's code. With `undefined` it is Pi's own, even if an extension led to it. */
export function runAsExtension<T>(path: string | undefined, work: () => T): T {
	return running.run(path, work);
}

const SAYS_NOTHING = new Set("index main extension extensions src dist lib bundle build out esm cjs".split(" "));

/** The package.json that is nearest to a folder. A damaged one names nothing. */
function manifestAround(folder: string): { name?: string; pi?: unknown; folder?: string } {
	const file = join(folder, "package.json");
	if (!existsSync(file)) return dirname(folder) === folder ? {} : manifestAround(dirname(folder));
	try {
		return { ...JSON.parse(new TextDecoder().decode(readFileSync(file))), folder };
	} catch {
		return {};
	}
}

/** The name of the package whose tests are running. */
export function nameOfProject(): string | undefined {
	return runOutsideScope(() => manifestAround(process.cwd()).name);
}

/**
 * What an author would call the extension at this path: `plan-gate` for `plan-gate/src/index.ts`, and `tools (guard)` for
 * `extensions/guard/index.ts` in the package `tools`.
 */
export function nameOf(path: string | undefined): string {
	if (path === undefined) return "An extension";
	const inline = /^<inline:(.*)>$/.exec(path)?.[1];
	if (inline) return inline;
	const { dir, name } = parse(path);
	const manifest = runOutsideScope(() => manifestAround(dir));
	const wordsOf = (folder: string): string[] =>
		[...folder.split(/[\\/]/), name.replace(/\.(min|bundle)$/, "")].filter((part) => part && !SAYS_NOTHING.has(part));
	if (!manifest.pi || typeof manifest.name !== "string") return wordsOf(dir).at(-1) ?? name;
	const part = wordsOf(relative(manifest.folder ?? dir, dir)).join("/");
	const isWholePackage = manifest.name.endsWith(part);
	return isWholePackage ? manifest.name : `${manifest.name} (${part})`;
}
