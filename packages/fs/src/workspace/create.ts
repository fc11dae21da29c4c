import fs from "node:fs";
import { dirname } from "node:path";
import { inspect } from "node:util";
import { type Files, isFolder } from "../core/files.ts";
import { displayPath, type Layout, layOut, resolveIn } from "../core/paths.ts";
import { runOutsideScope } from "../core/scope.ts";
import type { PiFs, Storage } from "../core/types.ts";
import { liveWorkspaces, nextMemoryRoot } from "../core/workspaces.ts";
import { assertFsIsolation } from "../isolation/install.ts";
import { onClockOf } from "../memory/stats.ts";
import { createDiskRoot, removeRoot } from "./folders.ts";
import { compare, drawTree, takeSnapshot } from "./snapshot.ts";
import { assertFits, assertStaysInside, listEntries, writeEntries } from "./write.ts";

export interface PiFsOptions {
	/** What the workspace starts with. */
	files?: Files;
	/** Default `"memory"`. */
	storage?: Storage;
}

function checkOptions(options: PiFsOptions): Required<PiFsOptions> {
	if (!isFolder(options)) throw new TypeError(`createPiFs() was given ${inspect(options)}.\nPass { files, storage }.`);
	const { files = {}, storage = "memory", ...others } = options as PiFsOptions;
	const [unknown] = Object.keys(others);
	if (unknown) throw new TypeError(`createPiFs() has no option "${unknown}".\nIts options are files and storage.`);
	if (storage !== "memory" && storage !== "disk") {
		throw new TypeError(`There is no storage ${inspect(storage)}.\nUse "memory" or "disk".`);
	}
	if (!isFolder(files)) {
		throw new TypeError(`files is ${inspect(files)}.\nPass an object of contents by path: { "a.txt": "text" }`);
	}
	return { files, storage };
}

function missing(layout: Layout, path: string): Error {
	let folder = dirname(path);
	while (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) folder = dirname(folder);
	const names = fs.readdirSync(folder).join(", ") || "nothing";
	const message = `The workspace has no ${JSON.stringify(displayPath(layout, path))}.\n${displayPath(layout, folder)}/ has: ${names}`;
	return Object.assign(new Error(message), { code: "ENOENT" });
}

function createWorkspace({ files, storage }: Required<PiFsOptions>): PiFs {
	const root = storage === "memory" ? nextMemoryRoot() : createDiskRoot();
	const layout = layOut(root);
	try {
		const entries = listEntries(layout, files);
		for (const folder of [layout.cwd, layout.agentDir]) fs.mkdirSync(folder, { recursive: true });
		writeEntries(layout, entries);
	} catch (error) {
		removeRoot(root);
		throw error;
	}
	let baseline = takeSnapshot(layout);

	/** A member is the test's own code, also when a scripted reply or an inline extension calls it. */
	function member<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
		return (...args) => {
			if (liveWorkspaces.has(workspace)) return onClockOf(workspace, () => runOutsideScope(() => work(...args)));
			throw new Error(
				"This workspace has been disposed.\nTo use it after Pi has quit, make it with createPiFs() and pass it as `fs`.",
			);
		};
	}
	function present(given: string, isThere: (path: string) => unknown = fs.existsSync): string {
		const path = resolveIn(layout, given);
		if (!isThere(path)) throw missing(layout, path);
		return path;
	}
	function dispose(): void {
		if (liveWorkspaces.delete(workspace)) runOutsideScope(() => removeRoot(root));
		baseline.clear();
	}

	const workspace: PiFs = {
		...layout,
		storage,
		read: member((path) => fs.readFileSync(present(path), "utf8")),
		write: member((path, content) => {
			resolveIn(layout, path);
			const entries = listEntries(layout, { [path]: content });
			assertFits(layout, entries);
			writeEntries(layout, entries);
		}),
		exists: member((path) => fs.existsSync(resolveIn(layout, path))),
		remove: member((given) => {
			const path = present(given, (entry) => fs.lstatSync(entry, { throwIfNoEntry: false }));
			assertStaysInside(layout, path, false);
			if (fs.lstatSync(path).isDirectory()) fs.rmSync(path, { recursive: true });
			else fs.unlinkSync(path);
		}),
		changes: member(() => compare(layout, baseline, takeSnapshot(layout))),
		tree: member((folder = "~") => drawTree(layout, present(folder))),
		dispose,
		[Symbol.dispose]: dispose,
	};
	liveWorkspaces.set(workspace, {
		markStarted: member(() => {
			baseline = takeSnapshot(layout);
		}),
	});
	return workspace;
}

/** Makes a workspace that outlives a fake Pi, or that needs none. Dispose of it when the test is over. */
export function createPiFs(options: PiFsOptions = {}): PiFs {
	const checked = checkOptions(options);
	assertFsIsolation();
	return runOutsideScope(() => createWorkspace(checked));
}
