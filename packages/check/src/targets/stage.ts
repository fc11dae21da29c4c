import { statSync } from "node:fs";
import { dirname } from "node:path";
import { stageCloneBeside, stageFromGit } from "./git-route.ts";
import { readManifest } from "./manifest.ts";
import { stageFromNpm } from "./npm-route.ts";
import type { Target } from "./resolve.ts";
import type { Staged, StageOptions } from "./staged.ts";
import { isWorkspaceMember } from "./workspace.ts";

function leaveInPlace(target: Target, { scratch }: StageOptions): Staged {
	const { kind, location } = target;
	const root = statSync(location).isDirectory() ? location : dirname(location);
	const settings = kind === "skill" ? { skills: [location] } : { packages: [location] };
	const agentDir = scratch.folder("agent");
	return { target, root, origin: root, agentDir, settings, files: [], members: [], obstacles: [], unbuilt: [] };
}

/** npm refuses to publish a private package, so its users clone it. Pi can't clone one member of a workspace. */
function isGitOnly({ kind, location }: Target): boolean {
	if (kind !== "folder") return false;
	const { data } = readManifest(location);
	return Boolean(data.private) && !isWorkspaceMember({ folder: location, data });
}

async function stage(target: Target, options: StageOptions): Promise<Staged> {
	if (target.kind === "local" || target.kind === "skill") return leaveInPlace(target, options);
	return isGitOnly(target) ? stageFromGit(target, options) : stageFromNpm(target, options);
}

/** Each target is staged once, however many versions of Pi it is checked against. */
export interface Stager {
	/** Installs a package outside its project, as its users would. Any other target stays where it is. */
	stage(target: Target): Promise<Staged>;
	/** For a target whose files have changed. */
	forget(target: Target): void;
	/** The git route of a public package, if it has one. */
	cloneOf(published: Staged): Promise<Staged | undefined>;
}

export function createStager(options: StageOptions): Stager {
	const staged = new Map<string, Staged>();
	const clones = new Map<Staged, Staged | undefined>();
	return {
		async stage(target) {
			const done = staged.get(target.location) ?? (await stage(target, options));
			staged.set(target.location, done);
			return done;
		},
		forget: (target) => void staged.delete(target.location),
		async cloneOf(published) {
			if (!clones.has(published)) clones.set(published, await stageCloneBeside(published, options));
			return clones.get(published);
		},
	};
}
