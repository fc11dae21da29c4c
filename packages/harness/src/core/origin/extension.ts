import { AsyncLocalStorage } from "node:async_hooks";
import { parse } from "node:path";
import { processWide } from "@pi-testkit/fs/internal";

const SAYS_NOTHING = new Set(["index", "main", "extension", "extensions", "src", "dist", "lib"]);

/** What an author would call the extension at this path: `plan-gate` for `plan-gate/src/index.ts`. */
export function nameOf(path: string | undefined): string {
	if (path === undefined) return "An extension";
	const inline = /^<inline:(.*)>$/.exec(path)?.[1];
	if (inline) return inline;
	const { dir, name } = parse(path);
	return [...dir.split(/[\\/]/), name].findLast((part) => !SAYS_NOTHING.has(part)) || name;
}

const running = processWide("extension", () => new AsyncLocalStorage<string | undefined>());

/** The path of the extension whose handler, command or tool the calling code was started by. */
export function currentExtension(): string | undefined {
	return running.getStore();
}

/** Runs `work` as this extension's code. With `undefined` it is Pi's own, even if an extension led to it. */
export function runAsExtension<T>(path: string | undefined, work: () => T): T {
	return running.run(path, work);
}
