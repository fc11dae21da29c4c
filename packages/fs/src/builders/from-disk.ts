import fs from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Content, type Files, symlink } from "../core/files.ts";
import { isWithin } from "../core/platform.ts";
import { runOutsideScope } from "../core/scope.ts";

/** Spelled so that no name is taken for the home folder, or a folder for a JSON file. */
function keyOf(entry: fs.Dirent): string {
	const isOddFolder = entry.isDirectory() && entry.name.endsWith(".json");
	return `${entry.name === "~" ? "./" : ""}${entry.name}${isOddFolder ? "/" : ""}`;
}

function readFolder(root: string, folder: string): Files {
	function read(entry: fs.Dirent): Content {
		const path = join(folder, entry.name);
		if (entry.name === "node_modules") return symlink(path);
		if (entry.isDirectory()) return readFolder(root, path);
		if (entry.isFile()) return fs.readFileSync(path);
		const target = resolve(folder, fs.readlinkSync(path));
		return symlink(isWithin(root, target) ? relative(dirname(path), target) || "." : target);
	}
	const entries = fs.readdirSync(folder, { withFileTypes: true });
	const isCopied = (entry: fs.Dirent) =>
		entry.name !== ".git" && (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink());
	return Object.fromEntries(entries.filter(isCopied).map((entry) => [keyOf(entry), read(entry)]));
}

/**
 * A copy of a real folder, for `files`. A relative path counts from the test's own `process.cwd()`.
 * It leaves out `.git`, and links to `node_modules`.
 */
export function fromDisk(folder: string | URL): Files {
	const path =
		typeof folder === "string" && !folder.startsWith("file:")
			? runOutsideScope(() => resolve(folder))
			: fileURLToPath(folder);
	if (!fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
		throw new TypeError(
			`fromDisk() found no folder at ${path}.\n` +
				'A relative path counts from process.cwd(). For one beside the test, pass new URL("./fixture", import.meta.url).',
		);
	}
	const root = fs.realpathSync(path);
	return readFolder(root, root);
}
