import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Subject } from "./rule.ts";

const BUILD_FOLDERS = /^(\.\/)?(dist|build|out|lib)(\/|$)/;

/** What is at `path` in the author's folder, if anything. */
export function entryAtOrigin({ origin }: Subject, path: string): "link" | "present" | undefined {
	if (!origin) return undefined;
	try {
		const parts = path.split("/");
		const stats = parts.map((_, index) => lstatSync(join(origin, ...parts.slice(0, index + 1))));
		return stats.some((one) => one.isSymbolicLink()) ? "link" : "present";
	} catch {
		return undefined;
	}
}

/** What to do about a path, from the package's root, that isn't among the published files. */
export function fixForUnpublished(subject: Subject, path: string): string {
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
