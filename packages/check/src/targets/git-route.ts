import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Scratch } from "../system/cleanup.ts";
import { findRepository, listCodeAndText } from "../system/git.ts";
import { isNpm12OrLater } from "../system/npm.ts";
import { copyCloned, listCloned, readMembers } from "./clone.ts";
import { installInClone } from "./clone-install.ts";
import { type Clone, findCloneObstacles } from "./clone-obstacles.ts";
import { CLONE_SCRIPTS, readManifest } from "./manifest.ts";
import { ignoresScripts, listAllowedScripts, readNpmrc } from "./npmrc.ts";
import { findBlocking } from "./obstacle.ts";
import type { Target } from "./resolve.ts";
import { findBuildScript, listScriptFiles } from "./scripts.ts";
import type { Staged, StageOptions } from "./staged.ts";
import { isWorkspaceMember } from "./workspace.ts";

/** Pi takes a clone that is already in its place, so it never asks this host. */
const SOURCE = "git.test/author/package";

/** Leaves a clone where `pi install git:…` would, with no dependency yet. */
async function placeClone(target: Target, agentDir: string, scratch: Scratch): Promise<[Staged, Clone]> {
	const origin = target.location;
	const manifest = readManifest(origin);
	const tracked = await listCloned({ folder: origin, data: manifest.data }, scratch);
	const members = readMembers(origin, tracked);
	const parts = [{ path: "", manifest, isInstalled: true }, ...members.filter(({ isInstalled }) => isInstalled)];
	const npmrc = tracked.includes(".npmrc") ? readNpmrc(origin) : {};
	const scripts = ignoresScripts(npmrc) ? [] : CLONE_SCRIPTS;
	const buildScript = parts.map((part) => findBuildScript(part.manifest.data, scripts)).find(Boolean);
	// The checker runs no script, so the author's own build stands in for the one that npm would run in the clone.
	const built = buildScript ? await listCodeAndText(origin, scratch) : [];
	const root = join(agentDir, "git", SOURCE);
	const files = copyCloned(origin, [...new Set([...tracked, ...built])].sort(), root);
	const clone = { origin, files, parts, npmrc };
	const isTracked = new Set(tracked);
	const staged: Staged = {
		target,
		route: "git",
		root,
		origin,
		agentDir,
		settings: { packages: [`git:${SOURCE}`] },
		manifest,
		files,
		members,
		obstacles: await findCloneObstacles(clone),
		unbuilt: [],
		scriptFiles: parts.flatMap((part) => listScriptFiles(part.manifest.data, part.path)),
		buildScript,
		standIns: built.filter((file) => !isTracked.has(file)),
		ignoresScripts: ignoresScripts(npmrc),
		allowedScripts: listAllowedScripts(npmrc, manifest.data),
	};
	return [staged, clone];
}

/** What `pi install git:…` leaves: the tracked files, and what npm installs among them. */
export async function stageFromGit(target: Target, options: StageOptions): Promise<Staged> {
	const [staged, clone] = await placeClone(target, options.scratch.folder("agent"), options.scratch);
	if (findBlocking(staged.obstacles)) return staged;
	const { obstacles, unbuilt } = await installInClone(staged, clone, options);
	return { ...staged, obstacles, unbuilt, skipsScripts: unbuilt.length > 0 && (await isNpm12OrLater()) };
}

/**
 * A clone of a package that is staged from npm already, with the dependencies of that install.
 * Undefined where users can't clone it: Pi installs only the top of a repository.
 */
export async function stageCloneBeside(published: Staged, { scratch }: StageOptions): Promise<Staged | undefined> {
	const { target, route, agentDir, root, unbuilt, obstacles } = published;
	if (route !== "npm" || target.kind !== "folder" || findBlocking(obstacles)) return undefined;
	const folder = target.location;
	const repository = findRepository(folder);
	const isPart = repository ? repository !== folder : isWorkspaceMember({ folder, data: readManifest(folder).data });
	if (isPart) return undefined;

	const [staged] = await placeClone(target, agentDir, scratch);
	// With no sign of git, what will be tracked is anyone's guess. What its package.json does to a clone is not.
	if (!repository && !existsSync(join(folder, ".gitignore")) && !findBlocking(staged.obstacles)) return undefined;
	const links = [
		[join(agentDir, "npm", "node_modules"), join(agentDir, "git", "node_modules")],
		[join(root, "node_modules"), join(staged.root, "node_modules")],
	] as const;
	for (const [from, to] of links) if (existsSync(from) && !existsSync(to)) symlinkSync(from, to, "junction");
	return { ...staged, unbuilt };
}
