/**
 * Node's glob takes its `node:fs` functions when it is first used. After the patches, it sees memory by itself.
 * If something used it before them, memfs's glob serves memory.
 */
import fs from "node:fs";
import { join, normalize, resolve } from "node:path";
import { type AnyFunction, patch } from "../core/patch.ts";
import { isWithin, MEMORY_ROOT, withForwardSlashes } from "../core/platform.ts";
import { onNextTurn } from "../memory/later.ts";
import { volume } from "../memory/volume.ts";
import { volumePath } from "../memory/walk.ts";
import { toPath } from "./plan.ts";
import { route } from "./route.ts";

type Search = () => unknown[];

/** Gives a search's results in the manner of one of the three forms. */
type Answer = (search: Search, callback: AnyFunction) => unknown;

const answerAtOnce: Answer = (search) => search();

const answerByCallback: Answer = (search, callback) =>
	void Promise.resolve()
		.then(search)
		.then(
			(found) => onNextTurn(callback, null, found),
			(error) => onNextTurn(callback, error),
		);

async function* answerOneByOne(search: Search): AsyncGenerator<unknown> {
	yield* search();
}

function canSeeMemory(globSync: typeof fs.globSync): boolean {
	try {
		return globSync("*", { cwd: MEMORY_ROOT }).length > 0;
	} catch {
		// Node 22 passes on the real disk's ENOTDIR.
		return false;
	}
}

export function patchGlob(): void {
	const { globSync } = fs;
	let seesMemory = false;

	function searchMemory(patterns: string[], options: fs.GlobOptions | undefined, cwd: string): unknown[] {
		seesMemory ||= canSeeMemory(globSync);
		const place = route(cwd, { follows: true, writes: false });
		if (typeof place === "string") return globSync(patterns, { ...options, cwd: place });
		if (seesMemory) return globSync(patterns, { ...options, cwd });
		return patterns.flatMap((pattern) => volume().globSync(pattern, { ...options, cwd: volumePath(place) } as never));
	}

	/** The search to make, unless Node's own will do. */
	function searchFor(patterns: string[], options: fs.GlobOptions | undefined): Search | undefined {
		// Node would go down from `/`, and stop at the device that memory lies beneath.
		if (patterns.every((pattern) => typeof pattern === "string" && isWithin(MEMORY_ROOT, normalize(pattern)))) {
			const relative = patterns.map((pattern) => withForwardSlashes(normalize(pattern).slice(MEMORY_ROOT.length + 1)));
			const toAbsolute = (found: unknown) => (typeof found === "string" ? join(MEMORY_ROOT, found) : found);
			return () => searchMemory(relative, options, MEMORY_ROOT).map(toAbsolute);
		}
		const cwd = resolve(toPath(options?.cwd) ?? ".");
		if (route(cwd, { follows: true, writes: false }) === cwd) return undefined;
		return () => searchMemory(patterns, options, cwd);
	}

	function patchForm(owner: object, name: string, answer: Answer): void {
		patch(owner, name, "workspace", (real, [pattern, ...rest]) => {
			const search = searchFor([pattern as string].flat(), typeof rest[0] === "object" ? (rest[0] ?? {}) : {});
			return search ? answer(search, rest.at(-1) as AnyFunction) : real(pattern, ...rest);
		});
	}
	patchForm(fs, "globSync", answerAtOnce);
	patchForm(fs, "glob", answerByCallback);
	patchForm(fs.promises, "glob", answerOneByOne);
}
