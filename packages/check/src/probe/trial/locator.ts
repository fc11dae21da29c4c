import { isAbsolute } from "node:path";
import { callersOf, isKitExtension } from "@pi-testkit/harness/internal";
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
	const rootsOf = (path: string): string[] => (isAbsolute(path) ? roots.filter((root) => isWithin(root, path)) : []);

	function isOwnCode(file: string): boolean {
		return rootsOf(file).some((root) => !/(^|\/)node_modules\//.test(relativePath(root, file)));
	}

	return {
		isOwnCode,
		ownCaller() {
			const [caller] = callersOf(new Error());
			return caller && isOwnCode(caller.file) ? caller : undefined;
		},
		isOwn: (path = "builtin:") =>
			path !== NEIGHBOUR.path && !isKitExtension(path) && !/^(builtin:|<(?!inline:))/.test(path),
		placeOf: (stack) => callersOf({ stack }).find(({ file }) => isOwnCode(file)),
		shorten: (path) => (path && rootsOf(path).length > 0 ? relativePath(roots[0], path) || "." : undefined),
	};
}
