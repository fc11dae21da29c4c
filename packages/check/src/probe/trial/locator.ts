import { isAbsolute, join } from "node:path";
import { framesOf, isKitExtension, kitFolders } from "@pi-testkit/harness/internal";
import { isWithin, relativePath } from "../../system/paths.ts";
import { NEIGHBOUR } from "../core/neighbour.ts";
import type { Place } from "../core/oracle.ts";

/** Tells the package from Pi, the kit and libraries. */
export interface Locator {
	isOwn(extension: string | undefined): boolean;
	isOwnCode(file: string): boolean;
	/** The line that is calling a patched function of Node's, if the package itself is, and not Pi on its behalf. */
	ownCaller(): Place | undefined;
	/** The first place in a stack that is in the package's own code. */
	placeOf(stack: string | undefined): Place | undefined;
	/** A path as a finding gives it. Undefined for what is not the package's. */
	shorten(path: string | undefined): string | undefined;
}

/** @param roots The folders of the package's code. Findings count from the first. */
export function createLocator(roots: readonly [string, ...string[]]): Locator {
	const kit = kitFolders().flatMap((folder) => [folder, folder.replace(/harness[\\/]src$/, join("check", "src"))]);
	const rootsOf = (path: string): string[] => (isAbsolute(path) ? roots.filter((root) => isWithin(root, path)) : []);

	const isKit = (file: string): boolean => isAbsolute(file) && kit.some((folder) => isWithin(folder, file));

	function isOwnCode(file: string): boolean {
		return !isKit(file) && rootsOf(file).some((root) => !/(^|\/)node_modules\//.test(relativePath(root, file)));
	}

	return {
		isOwnCode,
		ownCaller() {
			const caller = framesOf(new Error()).find(({ file }) => !file.startsWith("node:") && !isKit(file));
			return caller && isOwnCode(caller.file) ? caller : undefined;
		},
		isOwn: (path = "builtin:") =>
			path !== NEIGHBOUR.path && !isKitExtension(path) && !/^(builtin:|<(?!inline:))/.test(path),
		placeOf: (stack) => framesOf({ stack }).find(({ file }) => isOwnCode(file)),
		shorten: (path) => (path && rootsOf(path).length > 0 ? relativePath(roots[0], path) || "." : undefined),
	};
}
