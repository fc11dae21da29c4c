import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export interface Target {
	/** Absolute, so that no formatter takes it for an option. */
	file: string;
	/** From the file's folder up to the project's root. */
	folders: string[];
	root: string;
}

/**
 * Finds the file that a tool's `path` names. One outside the project is left alone, also when a link leads to it:
 * the project's style doesn't apply there, and the formatter would run config that nobody has trusted.
 */
export function locate(toolPath: string, cwd: string): Target | undefined {
	const named = resolveToolPath(toolPath, cwd);
	if (!existsSync(named)) return undefined;

	const file = realpathSync(named);
	const above = ancestors(dirname(file));
	const root = projectRoot(realpathSync(cwd));
	const folders = above.slice(0, above.indexOf(root) + 1);
	const inDependency = folders.slice(0, -1).some((folder) => basename(folder) === "node_modules");
	return folders.length > 0 && !inDependency ? { file, folders, root } : undefined;
}

// Pi doesn't export how its tools read a path. The tests hold this to what the real tools do.
function resolveToolPath(toolPath: string, cwd: string): string {
	const path = toolPath.replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ").replace(/^@/, "");
	if (path.startsWith("~/") || path.startsWith(`~${sep}`)) return join(homedir(), path.slice(2));
	return path.startsWith("file://") ? fileURLToPath(path) : resolve(cwd, path);
}

function projectRoot(cwd: string): string {
	return ancestors(cwd).find((folder) => existsSync(join(folder, ".git"))) ?? cwd;
}

function ancestors(folder: string): string[] {
	const parent = dirname(folder);
	return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}
