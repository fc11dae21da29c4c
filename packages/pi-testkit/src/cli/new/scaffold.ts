import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Template } from "./templates.ts";

/** Where a new package gets the kit: its range in package.json, and the files that the range names. */
export interface KitSource {
	range: string;
	files?: Record<string, Uint8Array>;
}

const VENDORED_KIT = "vendor/pi-testkit.tgz";
const FIRST_VERSION = "0.1.0";

export function assertEmpty(folder: string): void {
	const stats = statSync(folder, { throwIfNoEntry: false });
	if (stats && !stats.isDirectory()) throw new Error(`${folder} is a file. Name a new or empty folder.`);
	if (stats && readdirSync(folder).length > 0) throw new Error(`${folder} is not empty. Name a new or empty folder.`);
}

/** The folder's name, as far as npm allows it in a package's. */
export function packageNameFor(folder: string): string {
	const name = basename(resolve(folder))
		.normalize("NFKD")
		.replace(/\p{M}/gu, "")
		.toLowerCase()
		.replace(/[^a-z0-9._]+/g, "-")
		.replace(/^[._-]+|-$/g, "");
	if (!name) throw new Error(`No package name can be made from ${folder}. Give one with --name.`);
	return name;
}

export function assertPackageName(name: string): void {
	if (name === "pi-testkit" || !/^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/.test(name) || name.length > 214) {
		throw new Error(`The package can't be named "${name}". Give a name such as my-tool or @me/my-tool with --name.`);
	}
}

/** A URL is used as it is. A tarball is copied in, so that the package also installs on another machine. */
export function kitSourceOf(kit: string): KitSource {
	if (/^(?!file:)[a-z][a-z+]+:/i.test(kit)) return { range: kit };

	const path = kit.startsWith("file://") ? fileURLToPath(kit) : kit.replace(/^file:/, "");
	if (!/\.(tgz|tar\.gz)$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) {
		throw new Error(`--kit takes a URL or the path of a .tgz file, and ${kit} is neither.`);
	}
	return { range: `file:${VENDORED_KIT}`, files: { [VENDORED_KIT]: readFileSync(path) } };
}

export function writePackage(folder: string, { manifest, files }: Template, name: string, kit: KitSource): void {
	const devDependencies = { ...manifest.devDependencies, "pi-testkit": kit.range };
	const renamed = Object.entries(files).map(([path, text]) => [path, text.replaceAll(manifest.name, name)]);
	const contents: Record<string, string | Uint8Array> = {
		...Object.fromEntries(renamed),
		"package.json": `${JSON.stringify({ ...manifest, name, version: FIRST_VERSION, devDependencies }, null, "\t")}\n`,
		"CHANGELOG.md": `# ${name}\n\n## ${FIRST_VERSION}\n\nFirst release.\n`,
		...kit.files,
	};
	for (const [path, content] of Object.entries(contents)) {
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), content, { flag: "wx" });
	}
}
