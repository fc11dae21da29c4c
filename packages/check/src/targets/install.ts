import { existsSync } from "node:fs";
import { join } from "node:path";
import { NpmRefusal, runNpm } from "../system/npm.ts";
import { readText } from "../system/text.ts";
import type { Obstacle } from "./obstacle.ts";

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

function toObstacle({ code, message }: NpmRefusal, names: readonly string[]): Obstacle {
	if (code.startsWith("EALLOW")) return { cause: "not-from-registry", detail: code };
	const words = decodeURIComponent(message.replace(/%(?!2f)/gi, "%25"));
	const dependency = names.find((name) => words.includes(` ${name}@`) || words.includes(`/${name} `));
	return { cause: "refused", dependency, detail: message };
}

/** Installs the project in `prefix` with the flags that Pi gives npm, so no peers, and without any script. */
export async function install(prefix: string, { names, obstacles, flags = [] }: InstallOptions): Promise<Installation> {
	try {
		await runNpm(["install", "--legacy-peer-deps", ...flags], prefix, "install the dependencies");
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
