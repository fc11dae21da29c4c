import type { Files } from "./files.ts";

/** Where a workspace lives. `"disk"` is a temp folder, for real programs such as git. */
export type Storage = "memory" | "disk";

/** The files and links that differ, by their paths as in `files`, sorted. */
export interface FileChanges {
	created: string[];
	modified: string[];
	deleted: string[];
}

/** A fake project and home. Paths are as in `files`, or absolute ones inside the workspace. */
export interface PiFs extends Disposable {
	/** The project, `~/work/project`. */
	readonly cwd: string;
	/** What `os.homedir()` is for Pi and its extensions. */
	readonly home: string;
	/** Pi's own folder, `~/.pi/agent`. */
	readonly agentDir: string;
	readonly storage: Storage;
	/** The text of a file. For its bytes, use `node:fs`. */
	read(path: string): string;
	/** Writes anything that `files` can hold, and makes the folders above it. */
	write(path: string, content: Files[string]): void;
	exists(path: string): boolean;
	/** Removes a file, a link, or a folder with all that it holds. */
	remove(path: string): void;
	/** What has changed since Pi started, or else since the workspace was made. */
	changes(): FileChanges;
	/** A drawing of a folder, by default the whole workspace. */
	tree(folder?: string): string;
	/** Removes the workspace. Safe to call twice. */
	dispose(): void;
}

/** The part of a file that changed, as it was and as it became, with up to three unchanged lines on either side. */
export interface FileDiff {
	/** The line that both texts start at, counted from 1. An append has none: it is only the text that was added. */
	readonly line?: number;
	readonly before: string;
	readonly after: string;
}

/** A change that Pi or an extension made to the workspace, as the journal has it. */
export interface FileWrite {
	readonly kind: "file";
	/** The function of `node:fs`, without `Sync`: `"writeFile"`, `"rename"`, or `"open"` for a stream or a handle. */
	readonly operation: string;
	/** What was changed, as `files` would have it. */
	readonly path: string;
	/** The source of a rename, a copy or a hard link. */
	readonly from?: string;
	/** Missing if no text changed, or the file is binary or over 1 MB. For `"open"`, it grows until the file is closed. */
	readonly diff?: FileDiff;
}
