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
