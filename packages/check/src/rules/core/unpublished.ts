import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../../system/text.ts";
import type { Subject } from "./rule.ts";

export const BUILD_FOLDERS = /^(\.\/)?(dist|build|out|lib)(\/|$)/;

/** What is at `path` in the author's folder, if anything. */
export function entryAtOrigin({ origin }: Subject, path: string): "link" | "present" | undefined {
	if (!origin) return undefined;
	try {
		const parts = path.split("/");
		// A disk that ignores case would find a name that is spelt otherwise.
		const isListed = (part: string, index: number): boolean =>
			/^\.{0,2}$/.test(part) || readdirSync(join(origin, ...parts.slice(0, index))).includes(part);
		if (!parts.every(isListed)) return undefined;
		const stats = parts.map((_, index) => lstatSync(join(origin, ...parts.slice(0, index + 1))));
		return stats.some((one) => one.isSymbolicLink()) ? "link" : "present";
	} catch {
		return undefined;
	}
}

/** What users get, as a message names it. */
export function shipmentOf({ route }: Subject): string {
	return route === "git" ? "the repository" : "the published package";
}

/** What fails only from git harms nobody if the README sends everyone to npm. */
export function severityForGit({ route, root, files }: Subject): "warning" | "note" {
	const readme = route === "npm" && files.find((file) => /^readme(\.md)?$/i.test(file));
	const sources = readme ? (readText(join(root, readme)).match(/(?<=\bpi install (?:-\S+ )*)[^\s-]\S*/g) ?? []) : [];
	const offersGit = sources.some((source) => /^(git|https?|ssh)[:@+]/.test(source));
	return sources.some((source) => source.startsWith("npm:")) && !offersGit ? "note" : "warning";
}

function fixForUntracked(subject: Subject, path: string): string {
	const atOrigin = entryAtOrigin(subject, path);
	if (path.startsWith("../")) return "Move it into the repository.";
	if (/^(\.\/)?node_modules\//.test(path)) return "List that package in dependencies.";
	if (atOrigin === "link") return "Commit the link and what it leads to, which must be in the repository too.";
	if (BUILD_FOLDERS.test(path))
		return `Commit the built ${path}, or point Pi at the source, which it can run. prepack doesn't run in a clone.`;
	if (atOrigin) return `Commit ${path}: git add it, and take it out of .gitignore. Pi clones no submodule.`;
	return "Correct the path, its capitals included, or add the file.";
}

/** What to do about a path, from the package's root, that isn't among the published files. */
export function fixForUnpublished(subject: Subject, path: string): string {
	if (subject.route === "git") return fixForUntracked(subject, path);
	const { scripts = {} } = subject.manifest?.data ?? {};
	const atOrigin = entryAtOrigin(subject, path);
	if (path.startsWith("../") && subject.manifest)
		return "Move it into the package: nothing outside its folder is published.";
	if (/^(\.\/)?node_modules\//.test(path))
		return "List that package in bundleDependencies, and install before you check.";
	if (atOrigin === "link") return "Put the file itself there: npm publishes no symbolic link.";
	if (atOrigin && subject.manifest)
		return `Publish ${path}: add it to "files" in package.json, or take it out of .npmignore or .gitignore.`;
	const build = ["build", "prepack", "prepare", "prepublishOnly"].find((script) => scripts[script]);
	if (subject.origin && BUILD_FOLDERS.test(path))
		return `Build first${build ? ` (npm run ${build})` : ""}: the checker runs no script.`;
	return `Correct the path, its capitals included, or add the file.${build && subject.origin ? " If a build makes it, build first." : ""}`;
}
