import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { kitFolder, type Templates } from "./templates.ts";

/** Where a new package gets the kit: its range in package.json, and the files that the range names. */
export interface KitSource {
	range: string;
	files?: Record<string, Uint8Array>;
}

export const VENDORED_KIT = "vendor/pi-testkit.tgz";

/** A tarball is copied in, so that the package also installs on another machine. */
function vendored(tarball: string): KitSource {
	return { range: `file:${VENDORED_KIT}`, files: { [VENDORED_KIT]: readFileSync(tarball) } };
}

/** The kit that `--kit` names. A URL is used as it is. */
export function namedKit(kit: string): KitSource {
	if (/^(?!file:)[a-z][a-z+]+:/i.test(kit)) return { range: kit };

	const path = kit.startsWith("file://") ? fileURLToPath(kit) : kit.replace(/^file:/, "");
	if (!/\.(tgz|tar\.gz)$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) {
		throw new Error(`--kit takes a URL or the path of a .tgz file, and ${kit} is neither.`);
	}
	return vendored(path);
}

/** The kit that is running, packed again. Its version can't stand for it: builds from different commits share one. */
export async function runningKit(manifest: Templates["kitManifest"]): Promise<KitSource> {
	const { create } = await import("tar");
	const staging = mkdtempSync(join(tmpdir(), "pi-testkit-new-"));
	try {
		// Copied, because pnpm installs files as hard links, which tar would record as links and npm would drop.
		for (const path of [...manifest.files, "README.md", "LICENSE"]) {
			const source = join(kitFolder(), path);
			if (existsSync(source)) cpSync(source, join(staging, "package", path), { recursive: true, dereference: true });
		}
		writeFileSync(join(staging, "package/package.json"), `${JSON.stringify(manifest, null, "\t")}\n`);
		const file = join(staging, "kit.tgz");
		await create({ cwd: staging, file, gzip: true, portable: true }, ["package"]);
		return vendored(file);
	} finally {
		rmSync(staging, { recursive: true, force: true });
	}
}
