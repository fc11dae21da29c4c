import { existsSync, realpathSync } from "node:fs";
import { access } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { createEditTool, createWriteTool } from "@earendil-works/pi-coding-agent";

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
export async function locate(tool: "write" | "edit", path: string, cwd: string): Promise<Target | undefined> {
	const named = await askPi(tool, path, cwd);
	if (!named || !existsSync(named)) return undefined;

	const file = realpathSync(named);
	const above = ancestors(dirname(file));
	const root = projectRoot(cwd);
	const folders = above.slice(0, above.indexOf(root) + 1);
	const inDependency = folders.slice(0, -1).some((folder) => basename(folder) === "node_modules");
	return folders.length > 0 && !inDependency ? { file, folders, root } : undefined;
}

/** How a tool reads `@a.ts` or a no-break space differs between versions of Pi. So run it, up to where it opens the file. */
async function askPi(tool: "write" | "edit", path: string, cwd: string): Promise<string | undefined> {
	let file: string | undefined;
	async function stop(opened: string): Promise<never> {
		file = opened;
		throw new Error("Only the path was wanted.");
	}
	const operations = { access, mkdir: async () => {}, readFile: stop, writeFile: stop };
	await (tool === "write"
		? createWriteTool(cwd, { operations }).execute("", { path, content: "" })
		: createEditTool(cwd, { operations }).execute("", { path, edits: [{ oldText: "a", newText: "b" }] })
	).catch(() => {});
	return file;
}

export function projectRoot(cwd: string): string {
	return ancestors(realpathSync(cwd)).find(isRepository) ?? realpathSync(cwd);
}

export function isRepository(folder: string): boolean {
	return existsSync(join(folder, ".git"));
}

function ancestors(folder: string): string[] {
	const parent = dirname(folder);
	return parent === folder ? [folder] : [folder, ...ancestors(parent)];
}
