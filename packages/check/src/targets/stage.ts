import { mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Scratch } from "../system/cleanup.ts";
import { planDependencies } from "./dependencies.ts";
import { type Installation, installDependencies } from "./install.ts";
import { type Manifest, type PackageJson, readManifest, runtimeDependencies } from "./manifest.ts";
import { packFolder } from "./pack.ts";
import type { Target } from "./resolve.ts";
import { download, unpack } from "./tarball.ts";
import { findWorkspace, withPublishedRanges } from "./workspace.ts";

/** How to make Pi load a target. */
export interface Placement {
	/** The folder that the files of findings count from. */
	readonly root: string;
	/** The author's own folder, which may hold more than is published. */
	readonly origin?: string;
	readonly agentDir: string;
	/** The part of Pi's settings that names it. */
	readonly settings: { packages?: string[]; skills?: string[] };
	/** The source files that the scripts of package.json name. */
	readonly scriptFiles?: readonly string[];
}

/** A target, as it would lie on a user's machine. */
export interface Staged extends Placement, Installation {
	readonly target: Target;
	/** As published. Only a package has one. */
	readonly manifest?: Manifest;
	/** The published files. */
	readonly files: readonly string[];
}

export interface StageOptions {
	scratch: Scratch;
	/** The packages that Pi gives to extensions, whatever is installed. */
	hostPackages(): Promise<readonly string[]>;
	onProgress(message: string): void;
}

function folderName({ name }: PackageJson): string {
	return name && /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/.test(name) ? name : "package";
}

async function stagePackage(target: Target, { scratch, hostPackages, onProgress }: StageOptions): Promise<Staged> {
	const { kind, label, location } = target;
	const contents = scratch.folder("contents");
	const origin = kind === "folder" ? location : undefined;

	if (kind === "npm") onProgress(`Downloading ${label}`);
	const tarball = kind === "npm" ? await download(location, scratch.folder("download")) : location;
	const unpacked = origin ? undefined : unpack(tarball, label, contents);
	const { data, locate } = readManifest(origin ?? contents, `The package.json of ${label}`);
	const member = { folder: origin ?? contents, data };
	const workspace = origin ? findWorkspace(member) : undefined;
	const files = unpacked ?? (await packFolder(member, workspace, contents));

	const provided = Object.keys(runtimeDependencies(data)).length > 0 ? await hostPackages() : [];
	const isProvided = (name: string): boolean =>
		provided.includes(name) || files.includes(`node_modules/${name}/package.json`);
	const plan = await planDependencies(member, { workspace, scratch, isProvided });
	if (Object.keys(plan.ranges).length > 0) onProgress(`Installing the dependencies of ${label}`);
	const agentDir = scratch.folder("agent");
	const prefix = join(agentDir, "npm");
	mkdirSync(prefix);
	const installation = await installDependencies(data, plan, prefix);

	const root = join(prefix, "node_modules", folderName(data));
	mkdirSync(dirname(root), { recursive: true });
	rmSync(root, { recursive: true, force: true });
	renameSync(contents, root);
	const manifest = { data: withPublishedRanges(member, workspace), locate };
	const scriptFiles = Object.values(data.scripts ?? {}).flatMap((line) => line.match(/[\w./-]+\.[cm]?[jt]s\b/g) ?? []);
	const settings = { packages: [`npm:${folderName(data)}`] };
	return { target, root, origin, agentDir, settings, scriptFiles, manifest, files, ...installation };
}

/** Packs and installs a package outside its project. Any other target stays where it is. */
export async function stage(target: Target, options: StageOptions): Promise<Staged> {
	const { kind, location } = target;
	if (kind !== "local" && kind !== "skill") return stagePackage(target, options);
	const root = statSync(location).isDirectory() ? location : dirname(location);
	const settings = kind === "skill" ? { skills: [location] } : { packages: [location] };
	return {
		target,
		root,
		origin: root,
		agentDir: options.scratch.folder("agent"),
		settings,
		files: [],
		obstacles: [],
		unbuilt: [],
	};
}

/** The file or folder that holds all of a target's extensions. */
export function sourceOf({ target, root }: Staged): string {
	return target.kind === "local" ? target.location : root;
}
