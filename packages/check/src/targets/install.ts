import { existsSync } from "node:fs";
import { join } from "node:path";
import { NpmRefusal, runNpm } from "../system/npm.ts";
import { readText } from "../system/text.ts";
import { readManifest, runtimeDependencies } from "./manifest.ts";
import type { Obstacle } from "./obstacle.ts";
import { parseRange, permissionFor } from "./ranges.ts";

export interface Installation {
	readonly obstacles: readonly Obstacle[];
	/** The dependencies whose install script was not run. */
	readonly unbuilt: readonly string[];
}

export interface InstallOptions {
	/** The dependencies that the package names itself. */
	names: readonly string[];
	/** Those known already. */
	obstacles: readonly Obstacle[];
	flags?: readonly string[];
}

interface Installed {
	name: string;
	resolved?: string;
	optional?: boolean;
	hasInstallScript?: boolean;
}

function listInstalled(prefix: string): Installed[] {
	const lockfile = join(prefix, "node_modules", ".package-lock.json");
	if (!existsSync(lockfile)) return [];
	const packages: Record<string, Installed> = JSON.parse(readText(lockfile)).packages;
	return Object.entries(packages)
		.filter(([place]) => place.includes("node_modules/"))
		.map(([place, entry]) => ({ ...entry, name: place.replace(/.*node_modules\//, "") }));
}

function toObstacle(refusal: NpmRefusal, names: readonly string[]): Obstacle {
	if (refusal.code.startsWith("EALLOW")) return { cause: "not-from-registry", detail: refusal.code };
	return { cause: "refused", dependency: refusal.packageAmong(names), detail: refusal.message };
}

function listNotFromRegistry(prefix: string): string[] {
	const { data } = readManifest(prefix);
	return Object.entries({ ...data.devDependencies, ...runtimeDependencies(data) })
		.filter(([name, range]) => permissionFor(parseRange(name, range, prefix)))
		.map(([name, range]) => `${name} (${range})`);
}

/** Installs the project in `prefix` with the flags that Pi gives npm, so no peers, and without any script. */
export async function install(prefix: string, { names, obstacles, flags = [] }: InstallOptions): Promise<Installation> {
	try {
		await runNpm(
			["install", "--legacy-peer-deps", ...flags],
			prefix,
			"install the dependencies",
			listNotFromRegistry(prefix),
		);
	} catch (error) {
		if (!(error instanceof NpmRefusal)) throw error;
		return { obstacles: [...obstacles, toObstacle(error, names)], unbuilt: [] };
	}
	const installed = listInstalled(prefix);
	const fromGit = installed
		.filter(({ name, resolved, optional }) => resolved?.startsWith("git") && !optional && !names.includes(name))
		.filter(() => !flags.includes("--allow-git=all"))
		.map(({ name }): Obstacle => ({ cause: "not-from-registry", detail: name, passesHere: true }));
	return {
		obstacles: [...obstacles, ...fromGit.slice(0, 1)],
		unbuilt: installed.filter(({ hasInstallScript }) => hasInstallScript).map(({ name }) => name),
	};
}
