import type { Scratch } from "../system/cleanup.ts";
import type { Manifest } from "./manifest.ts";
import type { Obstacle } from "./obstacle.ts";
import type { Target } from "./resolve.ts";

/** How to make Pi load a target. */
export interface Placement {
	/** The folder that the files of findings count from. */
	readonly root: string;
	/** The author's own folder, which may hold more than users get. */
	readonly origin?: string;
	readonly agentDir: string;
	/** The part of Pi's settings that names it. */
	readonly settings: { packages?: string[]; skills?: string[] };
	/** The source files that the scripts of package.json name, from the root. */
	readonly scriptFiles?: readonly string[];
}

/** A package.json in a clone. */
export interface Part {
	/** Its folder, from the root. */
	readonly path: string;
	readonly manifest: Manifest;
	/** npm installs the root and the members under "workspaces". It doesn't read pnpm-workspace.yaml. */
	readonly isInstalled: boolean;
}

/** A target, as it would lie on a user's machine. */
export interface Staged extends Placement {
	readonly target: Target;
	/** How users install it. Only a package has a route and a manifest. */
	readonly route?: "npm" | "git";
	readonly manifest?: Manifest;
	/** The files that users get. */
	readonly files: readonly string[];
	/** The members of its workspace that come with a clone. */
	readonly members: readonly Part[];
	readonly obstacles: readonly Obstacle[];
	/** The dependencies whose install script was not run. */
	readonly unbuilt: readonly string[];
	/** The package's own install script, if it may make files. */
	readonly buildScript?: string;
	/** Whether the npm on the PATH would skip the install scripts of what it takes from a registry. */
	readonly skipsScripts?: boolean;
	/** The dependencies that a clone exempts from that. */
	readonly allowedScripts?: readonly string[];
	/** Whether the repository's .npmrc keeps npm from running any script in a clone. */
	readonly ignoresScripts?: boolean;
	/** The author's untracked files, which are in the clone in place of what `buildScript` would make. */
	readonly standIns?: readonly string[];
}

export interface StageOptions {
	scratch: Scratch;
	/** The packages that Pi gives to extensions, whatever is installed. */
	hostPackages(): readonly string[];
	onProgress(message: string): void;
}

/** The file or folder that holds all of a target's extensions. */
export function sourceOf({ target, root }: Staged): string {
	return target.kind === "local" ? target.location : root;
}
