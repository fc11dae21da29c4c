/** What `init` reads of a package, and of the repository around it. */
import { existsSync, globSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { withForwardSlashes } from "@pi-testkit/fs/internal";
import { type DetectResult, detect } from "package-manager-detector";

type Ranges = Record<string, string | undefined>;

export interface Manifest {
	name?: string;
	version?: string;
	type?: string;
	pi?: unknown;
	files?: string[];
	workspaces?: unknown;
	scripts?: Ranges;
	dependencies?: Ranges;
	devDependencies?: Ranges;
	peerDependencies?: Ranges;
}

export interface Package {
	readonly folder: string;
	/** Empty if the folder has no package.json. */
	readonly manifest: Manifest;
}

export interface Project extends Package {
	/** The root of the monorepo that the package is in, or else the package itself. */
	readonly workspace: Package;
	/** The folder that has `.git`, or else that of the workspace. */
	readonly repository: string;
	readonly manager: DetectResult;
	/** The extensions' files, if no manifest or folder name tells Pi of them. */
	readonly looseExtensions: readonly string[];
}

const RESOURCE_FOLDERS = ["extensions", "skills", "prompts", "themes"];
const LOOSE_EXTENSIONS = ["index.{ts,js}", "src/index.{ts,js}", ".pi/extensions/{*,*/index}.{ts,js}"];

export const readText = (path: string): string => new TextDecoder().decode(readFileSync(path));

/** A relative path as a config or a command has it, on any system. */
export const pathFrom = (from: string, to: string): string => withForwardSlashes(relative(from, to)) || ".";

/** The folder and those that it is in, nearest first. */
export const foldersAround = (folder: string): string[] =>
	dirname(folder) === folder ? [folder] : [folder, ...foldersAround(dirname(folder))];

export const rangeIn = ({ devDependencies, dependencies }: Manifest, name: string): string | undefined =>
	devDependencies?.[name] ?? dependencies?.[name];

export function readPackage(folder: string): Package {
	const path = join(folder, "package.json");
	if (!existsSync(path)) return { folder, manifest: {} };
	try {
		const manifest: unknown = JSON.parse(readText(path));
		if (typeof manifest !== "object" || !manifest || Array.isArray(manifest)) throw new Error("it holds no object");
		return { folder, manifest };
	} catch (cause) {
		throw new Error(`${path} is broken: ${(cause as Error).message}. Correct it, and run the command again.`, {
			cause,
		});
	}
}

/** The version that an import from this folder gets. */
export function installedVersion(folder: string, name: string): string | undefined {
	const copies = foldersAround(folder).map((one) => readPackage(join(one, "node_modules", name)));
	return copies.find(({ manifest }) => manifest.version)?.manifest.version;
}

function looseExtensionsOf({ folder, manifest }: Package): string[] {
	if (manifest.pi || RESOURCE_FOLDERS.some((name) => existsSync(join(folder, name)))) return [];
	const files = LOOSE_EXTENSIONS.map((pattern) => globSync(pattern, { cwd: folder })).find(({ length }) => length > 0);
	if (files) return files.map(withForwardSlashes).sort();
	throw new Error(
		`${folder} is no Pi package: it has no "pi" field in package.json, no index.ts, and no folder of extensions, ` +
			"skills, prompts or themes. In a monorepo, name a package's folder. To start a package, run pi-testkit new.",
	);
}

export async function readProject(given: string): Promise<Project> {
	const folder = resolve(given);
	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
		throw new Error(`There is no folder ${folder}. To start a package, run pi-testkit new.`);
	const own = readPackage(folder);
	const around = foldersAround(folder);
	const git = around.find((one) => existsSync(join(one, ".git")));
	const workspace =
		around
			.slice(0, git ? around.indexOf(git) + 1 : undefined)
			.map(readPackage)
			.find((one) => one.manifest.workspaces || existsSync(join(one.folder, "pnpm-workspace.yaml"))) ?? own;
	const strategies = ["lockfile", "packageManager-field", "devEngines-field", "install-metadata"] as const;
	const manager = await detect({ cwd: folder, stopDir: workspace.folder, strategies: [...strategies] });
	return {
		...own,
		workspace,
		repository: git ?? workspace.folder,
		manager: manager ?? { name: "npm", agent: "npm" },
		looseExtensions: looseExtensionsOf(own),
	};
}
