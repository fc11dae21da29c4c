import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { locatePi, OLDEST_PI, PI_PACKAGE, readImportMap } from "@pi-testkit/harness/host";
import { cacheFolder } from "../system/cache.ts";
import { createScratch, type Scratch } from "../system/cleanup.ts";
import { CheckError, messageOf } from "../system/error.ts";
import { runNpm } from "../system/npm.ts";
import { packageNameOf } from "../system/paths.ts";

/** A Pi to check against. */
export interface PiChoice {
	readonly version: string;
	/** A file from which it would be imported. */
	readonly from: string;
}

const compare = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

function choose(from?: string): PiChoice {
	try {
		const { version, entry } = locatePi(from);
		return { version, from: from ?? entry };
	} catch (cause) {
		throw new CheckError(`${messageOf(cause).replace("\n", " ")} Or check against a cached copy with --pi latest.`, {
			cause,
		});
	}
}

async function exactVersion(wanted: string, scratch: Scratch): Promise<string> {
	if (/^\d+\.\d+\.\d+(-[\w.-]+)?$/.test(wanted)) return wanted;
	if (!/^[\w.^~<>=*| -]+$/.test(wanted) || wanted.startsWith(".")) {
		throw new CheckError(`"${wanted}" is no version of Pi. Give one such as ${OLDEST_PI}, or latest.`);
	}
	const found = await runNpm(
		["view", `${PI_PACKAGE}@${wanted}`, "version"],
		scratch.folder("view"),
		`find Pi ${wanted}`,
	);
	const newest = [found ?? []].flat().map(String).sort(compare).at(-1);
	if (!newest) throw new CheckError(`No version of Pi matches "${wanted}". Give one such as ${OLDEST_PI}, or latest.`);
	return newest;
}

function createDraft(): Scratch {
	const cache = cacheFolder("pi");
	try {
		mkdirSync(cache, { recursive: true });
		return createScratch(cache);
	} catch (cause) {
		const problem = `Could not write to the cache ${cache} (${(cause as NodeJS.ErrnoException).code}).`;
		throw new CheckError(`${problem} Set PI_TESTKIT_CACHE to a folder that you can write to.`, { cause });
	}
}

/** Installs beside the cache and then renames, so that a check that is interrupted, or runs meanwhile, sees no half. */
async function install(version: string, folder: string): Promise<void> {
	const draft = createDraft();
	try {
		const project = draft.folder("project");
		writeFileSync(join(project, "package.json"), JSON.stringify({ dependencies: { [PI_PACKAGE]: version } }));
		await runNpm(["install"], project, `install Pi ${version}`);
		renameSync(project, folder);
	} catch (error) {
		if (!existsSync(folder)) throw error;
	} finally {
		draft.remove();
	}
}

/** Each version that was asked for, once. With none, the Pi installed beside the kit. */
export async function choosePis(
	wanted: readonly string[],
	scratch: Scratch,
	onProgress: (message: string) => void,
): Promise<PiChoice[]> {
	if (wanted.length === 0) return [choose()];
	const choices: PiChoice[] = [];
	for (const version of new Set(await Promise.all(wanted.map((one) => exactVersion(one, scratch))))) {
		if (compare(version, OLDEST_PI) < 0) {
			throw new CheckError(`Pi ${version} is too old to check against. Give ${OLDEST_PI} or later.`);
		}
		const folder = join(cacheFolder("pi"), version);
		if (!existsSync(folder)) {
			onProgress(`Installing Pi ${version}`);
			await install(version, folder);
		}
		choices.push(choose(join(folder, "package.json")));
	}
	return choices;
}

/** The packages that this Pi gives to extensions. It doesn't import Pi, so that npm can install while the probe does. */
export function readHostPackages({ from }: PiChoice): string[] {
	return [...readImportMap(locatePi(from)).targets.keys()].map(packageNameOf);
}
