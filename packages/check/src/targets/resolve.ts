import { existsSync, globSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CheckError } from "../system/error.ts";
import { firstOfEach } from "../system/lists.ts";
import { isWithin, relativePath } from "../system/paths.ts";
import { isRecord, isStringList, type PackageJson, readManifest } from "./manifest.ts";
import { surveyFiles, surveyResources } from "./survey.ts";
import { type Member, readWorkspace } from "./workspace.ts";

export interface Target {
	/**
	 * `folder`, `tarball` and `npm` are packages, which are installed. Pi loads the others where they lie:
	 * `local` is an extension's file, or a folder with no package.json; `skill` is a skill's folder, or a folder of those.
	 */
	readonly kind: "folder" | "tarball" | "npm" | "local" | "skill";
	/** As the user named it. */
	readonly label: string;
	/** A real path, or what follows `npm:`. */
	readonly location: string;
}

export const RESOURCE_KINDS = ["extensions", "skills", "prompts", "themes"] as const;
export type ResourceKind = (typeof RESOURCE_KINDS)[number];

const TARGETS = "Give a package's folder, a .tgz, npm:name@version, a folder of skills or an extension's file.";
const REGISTRY_SPEC = /^(@[\w.~-]+\/)?\w[\w.~-]*(@[^/:]+)?$/;

function saysPiPackage({ pi, keywords }: PackageJson): boolean {
	return pi !== undefined || (isStringList(keywords) && keywords.includes("pi-package"));
}

function hasResourceFolder(folder: string): boolean {
	return RESOURCE_KINDS.some((kind) => existsSync(join(folder, kind)));
}

function isPiPackage({ folder, data }: Member): boolean {
	return saysPiPackage(data) || (!data.private && hasResourceFolder(folder));
}

/** Whether the root of a workspace sends Pi into a member, or to the folder of extensions that holds it. */
function pointsInto({ folder: root, data: { pi } }: Member, { folder }: Member): boolean {
	return RESOURCE_KINDS.some((kind) => {
		const entries = isRecord(pi) ? pi[kind] : [kind];
		const paths = isStringList(entries) ? globSync(entries, { cwd: root }).map((path) => join(root, path)) : [];
		return paths.some((path) => isWithin(folder, path) || (kind === "extensions" && isWithin(path, folder)));
	});
}

function resolveFile(label: string, location: string): Target {
	if (/\.(tgz|tar\.gz|tar)$/i.test(label)) return { kind: "tarball", label, location };
	if (/\.[cm]?[jt]sx?$/.test(location)) return { kind: "local", label, location };
	throw new CheckError(`${label} is no kind of file that can be checked by itself. ${TARGETS}`);
}

/** Pi's search for skills passes over hidden folders, so one such as `.agents/skills` is a target of its own. */
function findSkillFolders(label: string, root: string): Target[] {
	const hidden = globSync(".*/skills", { cwd: root }).sort();
	const folders = [
		{ label, location: root },
		...hidden.map((path) => ({ label: join(label, path), location: join(root, path) })),
	];
	const targets = folders
		.filter((folder) => surveyFiles(folder.location, folder.label).some((file) => basename(file) === "SKILL.md"))
		.map((folder): Target => ({ kind: "skill", label: folder.label, location: realpathSync(folder.location) }));
	return firstOfEach(targets, ({ location }) => location);
}

function findInFolder(label: string, location: string): Target[] {
	const data = existsSync(join(location, "package.json"))
		? readManifest(location, join(label, "package.json")).data
		: undefined;
	if (existsSync(join(location, "SKILL.md")) && !(data && saysPiPackage(data)))
		return [{ kind: "skill", label, location }];

	const members = readWorkspace(location)?.members.filter(({ folder }) => folder !== location) ?? [];
	if (members.length > 0) {
		const root = (data ? [{ folder: location, data }] : []).filter(isPiPackage);
		// Users get such a member only with the root, where it has the root's files and dependencies around it.
		const comesWithRoot = (member: Member): boolean =>
			Boolean(member.data.private) && root.some((one) => pointsInto(one, member));
		const found = [...root, ...members.filter((member) => isPiPackage(member) && !comesWithRoot(member))];
		if (found.length === 0) {
			throw new CheckError(
				`The workspace ${label} has no Pi package. Give one a "pi" field or the keyword "pi-package".`,
			);
		}
		return found.map(({ folder }) => ({
			kind: "folder",
			label: join(label, relativePath(location, folder)),
			location: folder,
		}));
	}

	if (data) return [{ kind: "folder", label, location }];
	const hasIndex = ["index.ts", "index.js"].some((index) => existsSync(join(location, index)));
	if (hasIndex || hasResourceFolder(location)) return [{ kind: "local", label, location }];
	const skills = findSkillFolders(label, location);
	if (skills.length > 0) return skills;
	throw new CheckError(`${label} has no package.json, SKILL.md or index.ts. ${TARGETS}`);
}

function resolveFolder(label: string, location: string): Target[] {
	const targets = findInFolder(label, location);
	for (const target of targets) if (target.kind !== "skill") surveyResources(target.location, target.label);
	return targets;
}

/** What one argument stands for: several packages, when it is a workspace's root. */
export function resolveTarget(label: string): Target[] {
	if (label.startsWith("npm:")) {
		const location = label.slice("npm:".length);
		if (!REGISTRY_SPEC.test(location))
			throw new CheckError(`${label} names no package. Write npm:name or npm:name@version.`);
		return [{ kind: "npm", label, location }];
	}
	if (!existsSync(label)) throw new CheckError(`${label} does not exist. ${TARGETS}`);
	const location = realpathSync(label);
	if (statSync(location).isDirectory()) return resolveFolder(label, location);
	if (["package.json", "SKILL.md"].includes(basename(location)))
		return resolveFolder(dirname(label), dirname(location));
	return [resolveFile(label, location)];
}
