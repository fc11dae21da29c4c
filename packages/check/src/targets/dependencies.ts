import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import type { Scratch } from "../system/cleanup.ts";
import { isNpm12OrLater } from "../system/npm.ts";
import { isWithin } from "../system/paths.ts";
import { type Ranges, readManifest, runtimeDependencies } from "./manifest.ts";
import type { Obstacle } from "./obstacle.ts";
import { packFolder } from "./pack.ts";
import { publishedFolder } from "./publish.ts";
import { parseRange, permissionFor } from "./ranges.ts";
import { writeTarball } from "./tarball.ts";
import { type Member, memberFor, type Workspace, withPublishedRanges } from "./workspace.ts";

export interface DependencyPlan {
	/** What npm is to install. */
	readonly ranges: Ranges;
	readonly obstacles: Obstacle[];
}

export interface PlanOptions {
	workspace: Workspace | undefined;
	scratch: Scratch;
	/** Whether the package needs no copy of this dependency from npm. */
	isProvided(name: string): boolean;
}

/** The path in a range such as `file:../shared`. */
function pathIn(range: string): string | undefined {
	return /^(?:file:(?:\/\/)?|link:|portal:|(?=\.{0,2}\/))(.+)/.exec(range)?.[1];
}

/**
 * Decides where each dependency comes from. A member of the same workspace is packed from its folder, because the
 * two are released together and the registry doesn't have its next version yet.
 */
export async function planDependencies(
	root: Member,
	{ workspace, scratch, isProvided }: PlanOptions,
): Promise<DependencyPlan> {
	const plan: DependencyPlan = { ranges: {}, obstacles: [] };

	async function addFolder(name: string, member: Member): Promise<void> {
		const copy = scratch.folder("dependency");
		plan.ranges[name] = `file:${writeTarball(copy, await packFolder(member, workspace, copy))}`;
		for (const [inner, range] of Object.entries(runtimeDependencies(member.data))) {
			const sibling = memberFor(workspace, member.folder, inner, range);
			if (sibling && !plan.ranges[inner]) await addMember(inner, sibling);
		}
	}

	async function addMember(name: string, member: Member): Promise<void> {
		if (member.data.private && !root.data.private)
			plan.obstacles.push({ cause: "private-member", dependency: name, detail: name });
		const folder = publishedFolder(member);
		await addFolder(name, { folder, data: readManifest(folder).data });
	}

	async function addPath(name: string, range: string, path: string): Promise<void> {
		const location = resolve(root.folder, path);
		const exists = existsSync(location);
		if (!exists || !isWithin(root.folder, location) || isAbsolute(path)) {
			const passesHere = exists && isAbsolute(path);
			plan.obstacles.push({
				cause: passesHere ? "absolute-path" : "outside-path",
				dependency: name,
				detail: range,
				passesHere,
			});
		}
		if (exists && statSync(location).isFile()) plan.ranges[name] = `file:${location}`;
		else if (existsSync(join(location, "package.json")))
			await addFolder(name, { folder: location, data: readManifest(location).data });
	}

	async function addRange(name: string, range: string): Promise<void> {
		// npm passes over an optional dependency that it may not fetch.
		if (permissionFor(parseRange(name, range, root.folder)) && !root.data.optionalDependencies?.[name]) {
			const passesHere = !(await isNpm12OrLater());
			plan.obstacles.push({ cause: "not-from-registry", dependency: name, detail: range, passesHere });
			if (!passesHere) return;
		}
		plan.ranges[name] = range;
	}

	const written = runtimeDependencies(root.data);
	for (const [name, range] of Object.entries(runtimeDependencies(withPublishedRanges(root, workspace)))) {
		if (isProvided(name) || plan.ranges[name]) continue;
		const member = memberFor(workspace, root.folder, name, written[name] as string);
		const path = pathIn(range);
		if (member) await addMember(name, member);
		else if (path) await addPath(name, range, path);
		else if (/^(workspace|catalog):/.test(range))
			plan.obstacles.push({ cause: "unresolved-range", dependency: name, detail: range });
		else await addRange(name, range);
	}
	return plan;
}
