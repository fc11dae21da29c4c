import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CheckError } from "../system/error.ts";
import type { Clone } from "./clone-obstacles.ts";
import { type Installation, install } from "./install.ts";
import { type PackageJson, type Ranges, runtimeDependencies } from "./manifest.ts";
import { listPermissions } from "./npmrc.ts";
import type { Staged, StageOptions } from "./staged.ts";

function without(names: readonly string[], data: PackageJson): PackageJson {
	const rest = (ranges: Ranges = {}): Ranges =>
		Object.fromEntries(Object.entries(ranges).filter(([name]) => !names.includes(name)));
	return {
		...data,
		// npm would hold this machine's Node against it.
		devEngines: undefined,
		dependencies: rest(data.dependencies),
		optionalDependencies: rest(data.optionalDependencies),
		devDependencies: rest(data.devDependencies),
	};
}

/** Runs Pi's `npm install --omit=dev` in the clone, but for Pi's own packages, which are large and which Pi supplies. */
export async function installInClone(
	{ root, target, obstacles }: Staged,
	clone: Clone,
	{ hostPackages, onProgress }: StageOptions,
): Promise<Installation> {
	const provided = hostPackages();
	const manifests = clone.parts.map(({ path, manifest }) => ({
		file: join(path, "package.json"),
		data: without(provided, manifest.data),
	}));
	const needed = manifests.flatMap(({ data }) => Object.keys(runtimeDependencies(data)));
	const names = [...needed, ...manifests.flatMap(({ data }) => Object.keys(data.devDependencies ?? {}))];
	if (names.length === 0 && manifests.length === 1) return { obstacles, unbuilt: [] };

	onProgress(`Installing the dependencies of ${target.label}`);
	// An .npmrc can make npm run a program or send a token elsewhere, so npm gets only its permissions.
	const withheld = [...manifests.map(({ file }) => file), ...clone.files.filter((file) => file === ".npmrc")];
	const flags = ["--omit=dev", ...listPermissions(clone.npmrc).map((permission) => `--${permission}=all`)];
	for (const file of withheld) rmSync(join(root, file));
	for (const { file, data } of manifests) writeFileSync(join(root, file), JSON.stringify(data));
	try {
		return await install(root, { names, obstacles, flags });
	} catch (error) {
		// With no registry, a package that needs nothing from it can still be checked.
		if (error instanceof CheckError && needed.length === 0 && manifests.length === 1) return { obstacles, unbuilt: [] };
		throw error;
	} finally {
		for (const file of withheld) copyFileSync(join(clone.origin, file), join(root, file));
	}
}
