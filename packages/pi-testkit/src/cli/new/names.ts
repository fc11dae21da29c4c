import { readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";

const PACKAGE_NAME = /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/;
const LONGEST_NAME = 214;
/** npm refuses the last two, and a package named as the kit would import itself in its tests. */
const RESERVED_NAMES = ["pi-testkit", "node_modules", "favicon.ico"];

/** Why no package can be created in this folder, if none can. */
export function folderProblem(folder: string): string | undefined {
	const path = resolve(folder);
	const stats = statSync(path, { throwIfNoEntry: false });
	if (stats && !stats.isDirectory()) return `${path} is a file. Name a new or empty folder.`;
	if (stats && readdirSync(path).length > 0) return `${path} is not empty. Name a new or empty folder.`;
	return undefined;
}

export function isPackageName(name: string): boolean {
	return PACKAGE_NAME.test(name) && name.length <= LONGEST_NAME && !RESERVED_NAMES.includes(name);
}

/** The folder's name as a package's. There is none if more than case, accents and punctuation would be lost. */
export function packageNameFor(folder: string): string | undefined {
	const name = basename(resolve(folder))
		.normalize("NFKD")
		.replace(/\p{M}/gu, "")
		.toLowerCase()
		.replace(/(?:(?![._])[\p{P}\s$+<=>^`|~])+/gu, "-")
		.replace(/^[._-]+|-$/g, "");
	return isPackageName(name) ? name : undefined;
}
