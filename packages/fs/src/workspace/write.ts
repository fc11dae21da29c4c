import fs from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { inspect, types } from "node:util";
import { type Content, type Files, isFolder, isSymlink, type Symlink } from "../core/files.ts";
import { displayPath, expandHome, type Layout, resolveIn } from "../core/paths.ts";
import { FOLDER_LINK_TYPE, IGNORES_CASE, isWithin, MEMORY_ROOT } from "../core/platform.ts";
import { writeTarget } from "../isolation/write-guard.ts";

const FOLDER = Symbol("folder");

/** What to write by absolute path, each folder before what it holds. */
export type Entries = Map<string, string | Uint8Array | Symlink | typeof FOLDER>;

function conflict(layout: Layout, path: string): TypeError {
	return new TypeError(
		`${JSON.stringify(displayPath(layout, path))} would be both a file and a folder.\nRename or remove one of the two.`,
	);
}

function notContent(path: string, content: unknown): TypeError {
	return new TypeError(
		`${JSON.stringify(path)} is given ${inspect(content)}, which is not a file's text or bytes.\n` +
			'For a JSON file, pass JSON.stringify(value). For a folder, pass an object and end the path with "/".',
	);
}

/** On a disk that ignores case, the second of two such files would overwrite the first. */
function assertDistinct(layout: Layout, entries: Entries): void {
	const spellings = new Map<string, string>();
	for (const path of entries.keys()) {
		const earlier = spellings.get(path.toLowerCase());
		if (earlier) {
			const [one, other] = [earlier, path].map((each) => JSON.stringify(displayPath(layout, each)));
			throw new TypeError(
				`${one} and ${other} are the same name on this system's disk.\nRename one, or use storage: "memory".`,
			);
		}
		spellings.set(path.toLowerCase(), path);
	}
}

/** Checks all of `files` and lists what it stands for. */
export function listEntries(layout: Layout, files: Files): Entries {
	const entries: Entries = new Map();
	function addFolder(path: string): void {
		if (entries.get(path) === FOLDER) return;
		if (isSymlink(entries.get(path))) {
			const name = JSON.stringify(displayPath(layout, path));
			throw new TypeError(`${name} is a link, and is given contents too.\nPut them in the folder that it leads to.`);
		}
		if (entries.has(path)) throw conflict(layout, path);
		if (path !== layout.home) addFolder(dirname(path));
		entries.set(path, FOLDER);
	}
	function add(given: string, content: Content): void {
		const path = resolveIn(layout, given);
		if (isFolder(content)) {
			if (given.endsWith(".json")) throw notContent(given, content);
			addFolder(path);
			for (const [name, child] of Object.entries(content)) {
				add(isAbsolute(name) || name.startsWith("~/") ? name : `${given}/${name}`, child);
			}
			return;
		}
		if (typeof content !== "string" && !types.isUint8Array(content) && !isSymlink(content)) {
			throw notContent(given, content);
		}
		const isBuiltInFolder = isWithin(path, layout.cwd) || isWithin(path, layout.agentDir);
		if (entries.get(path) === FOLDER || isBuiltInFolder || given.endsWith("/")) throw conflict(layout, path);
		if (entries.has(path)) {
			throw new TypeError(`${JSON.stringify(displayPath(layout, path))} is given twice.\nKeep one of the two.`);
		}
		addFolder(dirname(path));
		entries.set(path, content);
	}
	for (const [path, content] of Object.entries(files)) add(path, content);
	if (IGNORES_CASE && !isWithin(MEMORY_ROOT, layout.home)) assertDistinct(layout, entries);
	return entries;
}

/** A link may lead to a real folder, which the kit never changes. */
export function assertStaysInside(layout: Layout, path: string, follows: boolean): void {
	const target = writeTarget(path, follows);
	if (isWithin(layout.home, target)) return;
	throw new TypeError(
		`${JSON.stringify(displayPath(layout, path))} leads through a link to ${target}, outside the workspace.\n` +
			"To change those files, copy them in with fromDisk().",
	);
}

/** Throws unless `entries` can be written over what the workspace has. */
export function assertFits(layout: Layout, entries: Entries): void {
	for (const [path, entry] of entries) {
		const isLink = isSymlink(entry);
		const present = (isLink ? fs.lstatSync : fs.statSync)(path, { throwIfNoEntry: false });
		if (present && present.isDirectory() !== (entry === FOLDER)) throw conflict(layout, path);
		if (!present || entry !== FOLDER) assertStaysInside(layout, path, !isLink);
	}
}

function isScript(content: string | Uint8Array): boolean {
	return typeof content === "string" ? content.startsWith("#!") : content[0] === 0x23 && content[1] === 0x21;
}

export function writeEntries(layout: Layout, entries: Entries): void {
	for (const [path, entry] of entries) {
		if (entry === FOLDER) fs.mkdirSync(path, { recursive: true });
		else if (isSymlink(entry)) {
			const target = expandHome(layout, entry.target);
			const isToFolder = isAbsolute(target) && fs.existsSync(target) && fs.statSync(target).isDirectory();
			if (fs.lstatSync(path, { throwIfNoEntry: false })) fs.unlinkSync(path);
			fs.symlinkSync(target, path, isToFolder ? FOLDER_LINK_TYPE : undefined);
		} else fs.writeFileSync(path, entry, { mode: isScript(entry) ? 0o755 : 0o644 });
	}
}
