import { copyFileSync, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { createMeter } from "./limits.ts";
import { listFiles } from "./listing.ts";
import { bundledNames, readManifest, runtimeDependencies } from "./manifest.ts";
import { asPublished } from "./publish.ts";
import type { Member, Workspace } from "./workspace.ts";

/** The real folder of the package `name`, as installed for the package in `from`. */
export function findInstalled(from: string, name: string): string | undefined {
	const folder = join(from, "node_modules", name);
	if (existsSync(join(folder, "package.json"))) return realpathSync(folder);
	return dirname(from) === from ? undefined : findInstalled(dirname(from), name);
}

/** Each package that the tarball bundles, by its place there. Bundled packages bring their own dependencies. */
function placeBundled(root: Member): Map<string, Member> {
	const placed = new Map<string, Member>();
	const queue = [{ place: "", folder: root.folder, names: bundledNames(root.data) }];
	for (const { place: parent, folder: from, names } of queue) {
		for (const name of names.filter((one) => !one.includes(".."))) {
			const folder = findInstalled(from, name);
			const top = `node_modules/${name}`;
			if (!folder || placed.get(top)?.folder === folder || `/${parent}/`.includes(`/${top}/`)) continue;
			const place = placed.has(top) ? posix.join(parent, top) : top;
			const { data } = readManifest(folder);
			placed.set(place, { folder, data });
			queue.push({ place, folder, names: Object.keys(runtimeDependencies(data)) });
		}
	}
	return placed;
}

/** Copies what would be published to `destination`, and resolves to those files' paths. It runs no script. */
export async function packFolder(
	member: Member,
	workspace: Workspace | undefined,
	destination: string,
): Promise<string[]> {
	const sources = new Map<string, string>();
	const count = createMeter(member.folder);
	for (const [place, part] of [["", member] as const, ...placeBundled(member)]) {
		for (const file of await listFiles(part, part === member ? workspace : undefined)) {
			count(statSync(join(part.folder, file)).size);
			sources.set(posix.join(place, file), join(part.folder, file));
		}
	}
	sources.delete("package.json");
	for (const [file, source] of sources) {
		mkdirSync(dirname(join(destination, file)), { recursive: true });
		copyFileSync(source, join(destination, file));
	}
	writeFileSync(join(destination, "package.json"), JSON.stringify(asPublished(member, workspace)));
	return ["package.json", ...sources.keys()].sort();
}
