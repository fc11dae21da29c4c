import { readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

export const PI_PACKAGE = "@earendil-works/pi-coding-agent";
export const OLDEST_PI = "1.3.0";

const INSTALL = `npm install --save-dev ${PI_PACKAGE}@latest`;

export interface InstalledPackage {
	/** With symlinks resolved, so that what is imported from here is the copy that Pi imports. */
	readonly folder: string;
	readonly version: string;
	/** The file URL of its main entry, or of the subpath that was asked for. */
	readonly entry: string;
}

/** Finds a package as an import in the file `from` would. Pi's packages don't export their package.json. */
export function locatePackage(name: string, from: string | URL, subpath = "."): InstalledPackage {
	const manifestPath = findPackageJSON(name, from);
	if (!manifestPath) throw new Error(`${name} has no package.json.`);
	const folder = dirname(realpathSync(manifestPath));
	const { version, main = "index.js", exports } = JSON.parse(readFileSync(manifestPath, "utf8"));
	return { folder, version, entry: pathToFileURL(join(folder, exports?.[subpath]?.import ?? main)).href };
}

/** Finds the Pi that the file `from` would import: by default, the one installed beside the kit. */
export function locatePi(from: string | URL = import.meta.url): InstalledPackage {
	const need = `pi-testkit needs ${PI_PACKAGE} ${OLDEST_PI} or later`;
	let pi: InstalledPackage;
	try {
		pi = locatePackage(PI_PACKAGE, from);
	} catch (cause) {
		throw new Error(`${need}, and it is not installed.\nInstall it: ${INSTALL}`, { cause });
	}
	if (pi.version.localeCompare(OLDEST_PI, "en", { numeric: true }) < 0) {
		throw new Error(`${need}, and ${pi.version} is installed.\nUpdate it: ${INSTALL}`);
	}
	return pi;
}
