// The `exports` of the root's package.json, which is the manifest of an install from a git URL.
import { readFileSync } from "node:fs";

const KIT = "packages/pi-testkit";
const { exports } = JSON.parse(readFileSync(new URL(`../../${KIT}/package.json`, import.meta.url), "utf8"));
const inKit = (path) => `./${KIT}/${path.replace(/^\.\//, "")}`;

function rootExports(codeAt) {
	function relocate(target, key) {
		if (typeof target === "string") return key === "default" ? codeAt(target) : inKit(target);
		return Object.fromEntries(Object.entries(target).map(([name, inner]) => [name, relocate(inner, name)]));
	}
	return relocate(exports);
}

/** As committed, so that an install that ran no script says what it lacks. */
export const unbuiltExports = rootExports(() => "./scripts/git-install/unbuilt.mjs");

/** As prepare.mjs sets them once it has built the kit. */
export const builtExports = rootExports(inKit);
