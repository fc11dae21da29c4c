import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { parse } from "yaml";
import { MAX_DEPTH } from "../system/depth.ts";
import { CheckError, messageOf } from "../system/error.ts";
import { readText } from "../system/text.ts";
import {
	type Catalogs,
	isStringList,
	NO_VERSION,
	type PackageJson,
	RANGE_FIELDS,
	readManifest,
	runtimeDependencies,
} from "./manifest.ts";

export interface Member {
	readonly folder: string;
	readonly data: PackageJson;
}

/** A monorepo of pnpm, npm, Yarn or Bun. */
export interface Workspace extends Catalogs {
	readonly root: string;
	readonly members: readonly Member[];
}

const PAST_DEPTH_LIMIT = `${"*/".repeat(MAX_DEPTH)}*`;

type Declaration = { packages?: unknown } & Catalogs;

function readDeclaration(root: string): Declaration | undefined {
	const pnpm = join(root, "pnpm-workspace.yaml");
	if (existsSync(pnpm)) {
		try {
			return parse(readText(pnpm)) ?? {};
		} catch (cause) {
			throw new CheckError(`${pnpm} is broken: ${messageOf(cause).split("\n")[0]} Correct it and check again.`);
		}
	}
	return readNpmDeclaration(root);
}

function readNpmDeclaration(root: string): Declaration | undefined {
	if (!existsSync(join(root, "package.json"))) return undefined;
	const { workspaces, ...data } = readManifest(root).data;
	return (
		workspaces && { ...(data as Catalogs), ...(Array.isArray(workspaces) ? { packages: workspaces } : workspaces) }
	);
}

function findMembers(root: string, { packages }: Declaration = {}): Member[] {
	const patterns = isStringList(packages) ? packages : [];
	const excluded = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
	const manifests = globSync(
		patterns.filter((pattern) => !pattern.startsWith("!")).map((pattern) => `${pattern}/package.json`),
		{
			cwd: root,
			exclude: [
				"**/node_modules/**",
				PAST_DEPTH_LIMIT,
				...excluded.flatMap((pattern) => [pattern, `${pattern}/package.json`]),
			],
		},
	);
	const folders = manifests.map((manifest) => join(root, dirname(manifest))).sort();
	return folders.map((folder) => ({ folder, data: readManifest(folder).data }));
}

/** The workspace whose root is `root`, if it is one. */
export function readWorkspace(root: string): Workspace | undefined {
	const declaration = readDeclaration(root);
	if (!declaration) return undefined;
	return {
		root,
		members: findMembers(root, declaration),
		catalog: declaration.catalog,
		catalogs: declaration.catalogs,
	};
}

/** The members that npm knows of: those under "workspaces" in package.json. */
export function readNpmMembers(root: string): Member[] {
	return findMembers(root, readNpmDeclaration(root));
}

function nearestWorkspace(folder: string): Workspace | undefined {
	return readWorkspace(folder) ?? (dirname(folder) === folder ? undefined : nearestWorkspace(dirname(folder)));
}

/** The workspace that a package is the root or a member of. */
export function findWorkspace({ folder, data }: Member): Workspace | undefined {
	try {
		const workspace = nearestWorkspace(folder);
		const belongs = workspace?.root === folder || workspace?.members.some((member) => member.folder === folder);
		return belongs ? workspace : undefined;
	} catch (error) {
		// A broken file in some folder above matters only to a package that refers to its workspace.
		if (Object.values(runtimeDependencies(data)).some((range) => /^(workspace|catalog):/.test(range))) throw error;
		return undefined;
	}
}

/** Whether a package is part of a workspace whose root is another folder. */
export function isWorkspaceMember(member: Member): boolean {
	return (findWorkspace(member)?.root ?? member.folder) !== member.folder;
}

/** The member that a dependency stands for: by `workspace:`, or as npm links one, by its name and version. */
export function memberFor(
	workspace: Workspace | undefined,
	from: string,
	name: string,
	range: string,
): Member | undefined {
	const named = (wanted: string): Member | undefined => workspace?.members.find(({ data }) => data.name === wanted);
	if (!range.startsWith("workspace:")) {
		const member = named(name);
		return /^\*?$/.test(range) || satisfies(member?.data.version ?? "", range, { loose: true }) ? member : undefined;
	}
	const wanted = range.slice("workspace:".length);
	if (wanted.startsWith(".")) return workspace?.members.find(({ folder }) => folder === join(from, wanted));
	return named(/^(.+)@/.exec(wanted)?.[1] ?? name);
}

function publishedRange(workspace: Workspace | undefined, from: string, name: string, range: string): string {
	if (range.startsWith("catalog:")) {
		const catalog = range.slice("catalog:".length) || "default";
		const ranges = workspace?.catalogs?.[catalog] ?? (catalog === "default" ? workspace?.catalog : undefined);
		return String(ranges?.[name] ?? range);
	}
	const member = range.startsWith("workspace:") && memberFor(workspace, from, name, range);
	if (!member) return range;
	const wanted = range.replace(/^workspace:(.+@|\..*)?/, "");
	const version = /^[*^~]?$/.test(wanted) ? `${wanted.replace("*", "")}${member.data.version || NO_VERSION}` : wanted;
	return member.data.name === name ? version : `npm:${member.data.name}@${version}`;
}

/** A manifest as `pnpm pack` writes it. A range that nothing resolves stays as it is. */
export function withPublishedRanges({ folder, data }: Member, workspace: Workspace | undefined): PackageJson {
	const published = { ...data };
	for (const field of RANGE_FIELDS) {
		if (!data[field]) continue;
		const entries = Object.entries(data[field]);
		published[field] = Object.fromEntries(
			entries.map(([name, range]) => [name, publishedRange(workspace, folder, name, range)]),
		);
	}
	return published;
}
