/** A library such as fs-extra copies the functions of `node:fs` as it loads. Before the patches, those are the real ones. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { processWide } from "../core/process-wide.ts";

const WRITERS = ["writeFileSync", "writeFile", "mkdirSync", "rmSync", "unlinkSync"] as const;
const PACKAGE = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)[\\/]/;

/** The packages, or the project's files, that export real functions of `node:fs`. */
export const earlyCopies: Set<string> = processWide("early-copies", () => new Set());

/** To be called before `node:fs` is patched. Whoever requires such a package from now on gets a new copy of it. */
export function dropEarlyCopies(): void {
	const { cache } = createRequire(import.meta.url);
	const hasRealWriter = (file: string): boolean =>
		cache[file]?.exports !== fs &&
		WRITERS.some((name) => Object.getOwnPropertyDescriptor(Object(cache[file]?.exports), name)?.value === fs[name]);
	// graceful-fs's copy is patched too, since Pi uses it.
	for (const file of Object.keys(cache).filter((one) => basename(one) !== "graceful-fs.js" && hasRealWriter(one))) {
		const [folder = file, name = file] = PACKAGE.exec(file) ?? [];
		earlyCopies.add(name);
		for (const other of Object.keys(cache)) if (other.startsWith(folder)) delete cache[other];
	}
}
