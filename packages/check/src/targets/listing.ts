import { type EventEmitter, once } from "node:events";
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { MAX_DEPTH, tooDeep } from "../system/depth.ts";
import { findNpm } from "../system/npm.ts";
import { relativePath } from "../system/paths.ts";
import { MAX_FILES, tooManyFiles } from "./limits.ts";
import type { Member, Workspace } from "./workspace.ts";

/** It lists one folder, and starts another walker for each folder in that. */
interface Walker extends EventEmitter {
	readonly path: string;
	start(): this;
	/** @param name Given only when a walker further down asks about an entry of its own. */
	filterEntry(entry: string, asFolder?: boolean, name?: string): boolean;
	walker(entry: string, options: object, done: () => void): void;
	walkerOpt(entry: string, options: object): object;
}

type Packlist = { Walker: new (tree: object, options: object) => Walker };

/**
 * Versions of npm read "files" differently, so that is left to the one on the PATH. `npm pack` itself isn't asked: it
 * would read the package's .npmrc, and some versions run `prepare` whatever they are told.
 */
async function loadPacklist(hasFiles: boolean): Promise<Packlist> {
	const npm = hasFiles ? await findNpm() : undefined;
	const ofNpm = npm && npm.major >= 10 && join(npm.folder, "node_modules/npm-packlist");
	return createRequire(import.meta.url)(ofNpm && existsSync(ofNpm) ? ofNpm : "npm-packlist");
}

/** Matching slows with each level, so from this depth a plain walk looks ahead for a folder past the limit. */
const LOOK_AHEAD_DEPTH = 16;

function findTooDeep(folder: string, depth: number): string | undefined {
	if (depth > MAX_DEPTH) return folder;
	for (const entry of readdirSync(folder, { withFileTypes: true })) {
		const found = entry.isDirectory() && findTooDeep(join(folder, entry.name), depth + 1);
		if (found) return found;
	}
	return undefined;
}

/** The files of one package that npm would publish, without those it bundles. */
export async function listFiles({ folder, data }: Member, workspace?: Workspace): Promise<string[]> {
	const bin = typeof data.bin === "string" ? { bin: data.bin } : data.bin;
	// A private package is never packed, so its "files" holds nothing back.
	const files = data.private ? undefined : data.files;
	// npm's own tree would take a second to load, and all that it adds is the bundle.
	const tree = { path: folder, package: { ...data, bin, files, bundleDependencies: [] }, isProjectRoot: true };
	// npm lets a workspace root's ignore files reach its members; pnpm doesn't.
	const isNpmWorkspace = workspace && !existsSync(join(workspace.root, "pnpm-workspace.yaml"));
	const options = isNpmWorkspace
		? { prefix: workspace.root, workspaces: workspace.members.map((one) => one.folder) }
		: {};
	const { Walker } = await loadPacklist(files !== undefined);
	let count = 0;
	let deepFolder: string | undefined;

	/** Matching is slow, so it matches nothing past the limit, and no file as if that might be a folder. */
	class CountingWalker extends Walker {
		override filterEntry(entry: string, asFolder?: boolean, name?: string): boolean {
			if (name !== undefined) return super.filterEntry(entry, asFolder, name);
			if (count > MAX_FILES || deepFolder) return false;
			const isFile = lstatSync(join(this.path, entry), { throwIfNoEntry: false })?.isFile();
			const included = !(isFile && asFolder) && super.filterEntry(entry, asFolder);
			if (included && isFile) count++;
			return included;
		}

		override walker(entry: string, inherited: object, done: () => void): void {
			const path = join(this.path, entry);
			const depth = relativePath(folder, path).split("/").length;
			if (depth === LOOK_AHEAD_DEPTH) deepFolder ??= findTooDeep(path, depth);
			new CountingWalker(tree, this.walkerOpt(entry, inherited)).on("done", done).start();
		}
	}

	const [listed] = await once(new CountingWalker(tree, { ...options, isPackage: true }).start(), "done");
	if (deepFolder) throw tooDeep(deepFolder);
	if (count > MAX_FILES) throw tooManyFiles(folder);
	return listed;
}
