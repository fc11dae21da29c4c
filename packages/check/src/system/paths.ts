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

/** Makes the paths in a text count from `folder`, with forward slashes. On Windows, Pi's loader writes those itself. */
export function withoutFolder(text: string, folder: string): string {
	const [before = "", ...rest] = text.replaceAll(folder.replaceAll(sep, "/"), () => folder).split(folder);
	const shorten = (after: string): string =>
		after.replace(/^[^\s'"]*/, (path) => `.${path.replaceAll(sep, "/")}`.replace(/^\.\//, ""));
	return before + rest.map(shorten).join("");
}

/** `@scope/name` for `@scope/name/sub/path`. */
export function packageNameOf(specifier: string): string {
	return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
