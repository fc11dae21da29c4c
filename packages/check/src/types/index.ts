/** Type-checks a package against a Pi, which loads TypeScript unchecked. None of the package's code runs. */
import { join, sep } from "node:path";
import { API } from "typescript/async";
import type { HostFacts } from "../inspect/host.ts";
import { messageOf } from "../system/error.ts";
import { relativePath } from "../system/paths.ts";
import { findMismatches, type Mismatch } from "./mismatches.ts";
import { createFileSystem, createProgram, isTooLarge, readSource } from "./program.ts";

export interface TypeCheck {
	readonly mismatches: readonly Mismatch[];
	/** The files that were too large to check. */
	readonly skipped: readonly string[];
	/** Why it could not be made. */
	readonly failure?: string;
}

export interface Sources {
	readonly folder: string;
	/** From the folder, as are `entries`. */
	readonly files: readonly string[];
	/** Those whose default export Pi calls. */
	readonly entries: readonly string[];
}

const TIME_LIMIT_MS = 120_000;

export async function checkTypes(host: HostFacts, { folder, files, entries }: Sources): Promise<TypeCheck> {
	const asTypeScriptWrites = (path: string): string => path.replaceAll(sep, "/");
	const skipped = files.filter((file) => isTooLarge(join(folder, file)));
	if (skipped.length === files.length) return { mismatches: [], skipped };
	let api: API | undefined;
	let timer: NodeJS.Timeout | undefined;
	try {
		const paths = files
			.filter((file) => !skipped.includes(file))
			.map((file) => [asTypeScriptWrites(join(folder, file)), entries.includes(file)] as const);
		const sources = new Map(paths.map(([path, isEntry]) => [path, readSource(path, isEntry)]));
		api = new API({ cwd: folder, fs: createFileSystem(sources, asTypeScriptWrites(folder)) });
		const checking = createProgram(api, host, [...sources.keys()]).then(({ program, piModules }) =>
			findMismatches(program, sources, piModules),
		);
		const late = new Promise<never>((_, reject) => {
			timer = setTimeout(reject, TIME_LIMIT_MS, new Error(`TypeScript took more than ${TIME_LIMIT_MS / 1000} s`));
		});
		const found = await Promise.race([checking, late]);
		return { mismatches: found.map((one) => ({ ...one, file: relativePath(folder, one.file) })), skipped };
	} catch (error) {
		return { mismatches: [], skipped, failure: messageOf(error) };
	} finally {
		clearTimeout(timer);
		await api?.close();
	}
}
