import { realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { assertFsIsolation } from "@pi-testkit/fs/internal";
import type { FakePiOptions } from "@pi-testkit/harness";
import { checkOptions, installIsolation, loadHost } from "@pi-testkit/harness/internal";
import { createSubject, type Subject } from "../run/index.ts";
import type { ExploreOptions } from "./types.ts";

function foldersOf(source: unknown): string[] {
	if (typeof source !== "string" && !(source instanceof URL)) return [];
	const path = source instanceof URL || source.startsWith("file:") ? fileURLToPath(source) : resolve(source);
	const stats = statSync(path, { throwIfNoEntry: false });
	return stats ? [path, realpathSync(path)].map((one) => (stats.isDirectory() ? one : dirname(one))) : [];
}

export async function subjectOf(options: FakePiOptions, invariant: ExploreOptions["invariant"]): Promise<Subject> {
	checkOptions(options);
	if (options.fs) throw new TypeError("Each run needs a fresh workspace. Give files and storage in place of fs.");
	if (invariant !== undefined && typeof invariant !== "function")
		throw new TypeError("The option invariant must be a function that takes pi, and throws if something is wrong.");
	installIsolation();
	assertFsIsolation();
	const folders = [...(options.extensions ?? []), ...(options.packages ?? [])].flatMap(foldersOf);
	return createSubject({ host: await loadHost(), options, invariant, roots: [process.cwd(), ...folders] });
}

/** The words that a factory has in quotes. One that is written in the test's own file gets no counters or taps. */
export function wordsOf({ extensions = [] }: FakePiOptions): string[] {
	const sources = extensions.filter((one) => typeof one === "function").join();
	return Array.from(sources.matchAll(/(?:[!=]==? ?|case |startsWith\()["']([\w-]+) ?["']/g), ([, word]) =>
		String(word),
	);
}
