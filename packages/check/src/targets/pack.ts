import { type EventEmitter, once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import packlist from "npm-packlist";
import { createMeter, MAX_FILES, tooManyFiles } from "./limits.ts";
import { bundledNames, readManifest, runtimeDependencies } from "./manifest.ts";
import { type Member, type Workspace, withPublishedRanges } from "./workspace.ts";

interface Walker extends EventEmitter {
	start(): this;
	filterEntry(entry: string, asFolder?: boolean, name?: string): boolean;
}

/** npm-packlist exports its walker, and has no types for it. */
const { Walker } = packlist as unknown as { Walker: new (tree: object, options: object) => Walker };

/** The files of one package that npm would publish, without those it bundles. */
async function listFiles({ folder, data }: Member, workspace?: Workspace): Promise<string[]> {
	const bin = typeof data.bin === "string" ? { bin: data.bin } : data.bin;
	// npm's own tree would take a second to load, and all that it adds is the bundle.
	const tree = { path: folder, package: { ...data, bin, bundleDependencies: [] }, isProjectRoot: true };
	// npm lets a workspace root's ignore files reach its members; pnpm doesn't.
	const isNpmWorkspace = workspace && !existsSync(join(workspace.root, "pnpm-workspace.yaml"));
	const options = isNpmWorkspace
		? { prefix: workspace.root, workspaces: workspace.members.map((one) => one.folder) }
		: {};
	const walker = new Walker(tree, { ...options, isPackage: true });
	// Every folder's entries pass through this. Matching them is slow, so past the limit none is matched any more.
	const includes = walker.filterEntry.bind(walker);
	let count = 0;
	walker.filterEntry = (entry, asFolder, name) => {
		const included = count <= MAX_FILES && includes(entry, asFolder, name);
		if (included && !asFolder) count++;
		return included;
	};
	const [files] = await once(walker.start(), "done");
	if (count > MAX_FILES) throw tooManyFiles(folder);
	return files;
}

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
	writeFileSync(join(destination, "package.json"), JSON.stringify(withPublishedRanges(member, workspace)));
	return ["package.json", ...sources.keys()].sort();
}
