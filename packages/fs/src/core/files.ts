/** A symbolic link, from `symlink()`. */
export interface Symlink {
	readonly [Symbol.toStringTag]: "Symlink";
	readonly target: string;
}

/**
 * Paths and what is there: text, bytes, a link, or a folder's own `Files`, such as a builder's result.
 * A relative path counts from the project, and `~/` from the fake home.
 */
export interface Files {
	readonly [path: string]: string | Uint8Array | Symlink | Files;
}

export type Content = Files[string];

/** A symbolic link for `files`. A relative `target` counts from the link's folder, and `~/` from the fake home. */
export function symlink(target: string): Symlink {
	if (typeof target !== "string" || target === "") {
		throw new TypeError('symlink() was given no target.\nPass the path to link to: symlink("../shared")');
	}
	return { [Symbol.toStringTag]: "Symlink", target };
}

/** @internal */
export function isSymlink(value: unknown): value is Symlink {
	return Object.prototype.toString.call(value) === "[object Symlink]";
}

/** @internal */
export function isFolder(value: unknown): value is Files {
	return Object.prototype.toString.call(value) === "[object Object]";
}
