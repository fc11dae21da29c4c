import { isAbsolute, relative, sep } from "node:path";

/** `path` from `root`, with forward slashes, as findings give it. */
export function relativePath(root: string, path: string): string {
	return relative(root, path).split(sep).join("/");
}

/** Whether `path` is `folder` or lies in it. */
export function isWithin(folder: string, path: string): boolean {
	const way = relative(folder, path);
	return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** `@scope/name` for `@scope/name/sub/path`. */
export function packageNameOf(specifier: string): string {
	return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
