import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Target } from "./paths.ts";

export interface Formatter {
	name: string;
	/** For `node`: the formatter's script, then what makes it rewrite the file in place. */
	args: string[];
	cwd: string;
}

interface Kind {
	name: string;
	package: string;
	bin: string;
	configFile: RegExp;
	args(target: Target): string[];
}

interface Manifest {
	[key: string]: unknown;
	bin?: string | Record<string, string>;
	dependencies?: object;
	devDependencies?: object;
}

// Prettier wins a tie: a project that configures both usually has Biome for linting.
const KINDS: Kind[] = [
	{
		name: "Prettier",
		package: "prettier",
		bin: "prettier",
		configFile: /^(\.prettierrc(\.\w+)?|prettier\.config\.\w+)$/,
		args: ({ file, folders }) => ["--write", "--ignore-unknown", ...ignoreOptions(folders), file],
	},
	{
		name: "Biome",
		package: "@biomejs/biome",
		bin: "biome",
		configFile: /^\.?biome\.jsonc?$/,
		args: ({ file }) => ["format", "--write", "--no-errors-on-unmatched", "--files-ignore-unknown=true", file],
	},
];

/**
 * The formatter with the nearest config or, failing that, the nearest that a package.json lists. Being installed
 * is not enough: npm also puts the dependencies of dependencies in node_modules.
 */
export function findFormatter(target: Target): Formatter | { missing: string } {
	const chosen = nearest(target, isConfigured) ?? nearest(target, isListed);
	if (!chosen) return { missing: "This project uses neither Prettier nor Biome, so nothing is formatted." };

	const { kind, folder: cwd } = chosen;
	for (const folder of target.folders) {
		const installed = join(folder, "node_modules", kind.package);
		const { bin } = readManifest(installed);
		const script = typeof bin === "string" ? bin : bin?.[kind.bin];
		if (script) return { name: kind.name, args: [join(installed, script), ...kind.args(target)], cwd };
	}
	return { missing: `This project uses ${kind.name}, which isn't in its node_modules. Install ${kind.package}.` };
}

function nearest(
	{ folders }: Target,
	uses: (kind: Kind, folder: string) => boolean,
): { kind: Kind; folder: string } | undefined {
	return folders
		.flatMap((folder) => KINDS.map((kind) => ({ kind, folder })))
		.find(({ kind, folder }) => uses(kind, folder));
}

function isConfigured(kind: Kind, folder: string): boolean {
	return readdirSync(folder).some((name) => kind.configFile.test(name)) || kind.package in readManifest(folder);
}

function isListed(kind: Kind, folder: string): boolean {
	const { dependencies, devDependencies } = readManifest(folder);
	return kind.package in { ...dependencies, ...devDependencies };
}

/** By itself Prettier reads only the ignore files of the folder it runs in. Prettier 2 takes the last one given. */
function ignoreOptions(folders: string[]): string[] {
	return [".gitignore", ".prettierignore"]
		.flatMap((name) => folders.toReversed().map((folder) => join(folder, name)))
		.filter((path) => existsSync(path))
		.map((path) => `--ignore-path=${path}`);
}

function readManifest(folder: string): Manifest {
	const path = join(folder, "package.json");
	if (!existsSync(path)) return {};
	try {
		return { ...JSON.parse(new TextDecoder().decode(readFileSync(path))) };
	} catch (error) {
		throw new Error(`Could not read ${path}: ${(error as Error).message}`, { cause: error });
	}
}
