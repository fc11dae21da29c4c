import fs from "node:fs";
import { join, sep } from "node:path";
import { displayPath, isBookkeeping, type Layout } from "../core/paths.ts";
import { isWithin, withForwardSlashes } from "../core/platform.ts";
import type { FileChanges } from "../core/types.ts";

/** The bytes of each file and the target of each link, by absolute path. */
export type Snapshot = Map<string, Buffer | string>;

function listFolder(layout: Layout, folder: string): fs.Dirent[] {
	const entries = fs.readdirSync(folder, { withFileTypes: true });
	return entries.filter(({ name }) => !isBookkeeping(layout, folder + sep + name));
}

export function takeSnapshot(layout: Layout): Snapshot {
	const snapshot: Snapshot = new Map();
	const folders = [layout.home];
	for (const folder of folders) {
		for (const entry of listFolder(layout, folder)) {
			const path = folder + sep + entry.name;
			if (entry.isDirectory()) folders.push(path);
			else if (entry.isFile()) snapshot.set(path, fs.readFileSync(path));
			else if (entry.isSymbolicLink()) snapshot.set(path, fs.readlinkSync(path));
		}
	}
	return snapshot;
}

export function compare(layout: Layout, before: Snapshot, after: Snapshot): FileChanges {
	const pathsOf = (snapshot: Snapshot, keep: (path: string) => boolean): string[] =>
		Array.from(snapshot.keys())
			.filter(keep)
			.map((path) => displayPath(layout, path))
			.sort();
	function differs(path: string): boolean {
		const [old, current] = [before.get(path), after.get(path)];
		return typeof old === "object" && typeof current === "object" ? !old.equals(current) : old !== current;
	}
	return {
		created: pathsOf(after, (path) => !before.has(path)),
		modified: pathsOf(after, (path) => before.has(path) && differs(path)),
		deleted: pathsOf(before, (path) => !after.has(path)),
	};
}

function drawFolder(layout: Layout, folder: string): string[] {
	const drawn = listFolder(layout, folder)
		.sort((a, b) => (a.name < b.name ? -1 : 1))
		.map((entry) => {
			const path = join(folder, entry.name);
			if (entry.isSymbolicLink()) {
				return [`${entry.name} -> ${withForwardSlashes(fs.readlinkSync(path).replace(layout.home, "~"))}`];
			}
			if (!entry.isDirectory()) return [entry.name];
			const lines = drawFolder(layout, path);
			return lines.length === 0 && isWithin(path, layout.agentDir) ? [] : [`${entry.name}/`, ...lines];
		})
		.filter((lines) => lines.length > 0);
	return drawn.flatMap((lines, index) => {
		const [branch, trunk] = index === drawn.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
		return lines.map((line, row) => (row === 0 ? branch : trunk) + line);
	});
}

export function drawTree(layout: Layout, folder: string): string {
	return [`${displayPath(layout, folder)}/`, ...drawFolder(layout, folder)].join("\n");
}
