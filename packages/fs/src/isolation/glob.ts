/**
 * Node's glob takes its `node:fs` functions when it is first used. After the patches, it sees memory by itself.
 * If something used it before them, memfs's glob serves memory.
 */
import fs from "node:fs";
import { later, onNextTurn } from "../memory/later.ts";
import { volume } from "../memory/volume.ts";
import { volumePath } from "../memory/walk.ts";
import { MEMORY_ROOT } from "../platform.ts";
import type { AnyFunction } from "./forms.ts";
import { toPath } from "./plan.ts";
import { replace } from "./replace.ts";
import { route } from "./route.ts";

export function patchGlob(): void {
	const { globSync } = fs;
	let seesMemory = false;

	function form(answer: (search: () => unknown, callback: AnyFunction) => unknown) {
		return (original: AnyFunction): AnyFunction =>
			(pattern, ...rest) => {
				const [options, ...others] = rest as [fs.GlobOptions | undefined];
				const cwd = toPath(options?.cwd);
				const place = cwd && route(cwd, { follows: true, writes: false });
				if (!place || place === cwd) return original(pattern, ...rest);
				if (typeof place === "string") return original(pattern, { ...options, cwd: place }, ...others);
				seesMemory ||= globSync("*", { cwd: MEMORY_ROOT }).length > 0;
				if (seesMemory) return original(pattern, ...rest);
				const inVolume = { ...options, cwd: volumePath(place) };
				return answer(() => volume().globSync(pattern as string, inVolume as never), rest.at(-1) as AnyFunction);
			};
	}

	replace(
		fs,
		"globSync",
		form((search) => search()),
	);
	replace(
		fs,
		"glob",
		form((search, done) => void later(search).then((found) => onNextTurn(done, null, found), done)),
	);
	replace(
		fs.promises,
		"glob",
		form(async function* (search) {
			yield* (await later(search)) as string[];
		}),
	);
}
