import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NpmRefusal, runNpm } from "../system/npm.ts";
import { readText } from "../system/text.ts";
import type { Obstacle, Plan } from "./dependencies.ts";
import type { PackageJson } from "./manifest.ts";

export interface Installation {
	readonly obstacles: readonly Obstacle[];
	/** The dependencies whose install script was not run. */
	readonly unbuilt: readonly string[];
}

function listUnbuilt(prefix: string): string[] {
	const lockfile = join(prefix, "node_modules", ".package-lock.json");
	if (!existsSync(lockfile)) return [];
	const packages: Record<string, { hasInstallScript?: boolean }> = JSON.parse(readText(lockfile)).packages;
	const places = Object.keys(packages).filter((place) => packages[place]?.hasInstallScript);
	return places.map((place) => place.replace(/.*node_modules\//, ""));
}

/** Installs a package's dependencies into `prefix`, with the flags that Pi gives npm: so no peers. */
export async function installDependencies(
	data: PackageJson,
	{ ranges, obstacles }: Plan,
	prefix: string,
): Promise<Installation> {
	const wanted = Object.entries(ranges);
	if (wanted.length === 0) return { obstacles, unbuilt: [] };
	const isOptional = ([name]: [string, string]): boolean => Object.hasOwn(data.optionalDependencies ?? {}, name);
	const project = {
		dependencies: Object.fromEntries(wanted.filter((entry) => !isOptional(entry))),
		optionalDependencies: Object.fromEntries(wanted.filter(isOptional)),
	};
	writeFileSync(join(prefix, "package.json"), JSON.stringify(project));
	try {
		await runNpm(["install", "--legacy-peer-deps"], prefix, "install the dependencies");
		return { obstacles, unbuilt: listUnbuilt(prefix) };
	} catch (error) {
		if (!(error instanceof NpmRefusal)) throw error;
		const words = decodeURIComponent(error.message.replace(/%(?!2f)/gi, "%25"));
		const dependency = Object.keys(ranges).find((name) => words.includes(` ${name}@`) || words.includes(`/${name} `));
		return { obstacles: [...obstacles, { cause: "refused", dependency, detail: error.message }], unbuilt: [] };
	}
}
