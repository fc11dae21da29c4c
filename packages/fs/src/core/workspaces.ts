import { join, sep } from "node:path";
import { MEMORY_ROOT } from "./platform.ts";
import { processWide } from "./process-wide.ts";
import { createScopeSlot, currentScope } from "./scope.ts";
import type { PiFs } from "./types.ts";

/** The workspaces that have not been disposed, each with the way to restart its `changes()`. */
export const liveWorkspaces = processWide("workspaces", () => new Map<PiFs, { markStarted(): void }>());

/** The roots of the workspaces and temp folders that have been removed. */
export const disposedFolders = processWide("disposed-folders", () => new Set<string>());

/** What `process.cwd()` gives in each instance, and what a relative path counts from. */
export const workingFolders = createScopeSlot<string>("working-folder");

const counter = processWide("workspace-counter", () => ({ value: 0 }));

export function nextMemoryRoot(): string {
	return join(MEMORY_ROOT, String(++counter.value));
}

/** Stands for the home of whichever workspace uses it, for paths that are computed before there is one. */
export const ALIAS_HOME = `${MEMORY_ROOT}${sep}home`;

/** The home that the alias stands for right now. With no workspace to choose, it is an empty folder of its own. */
export function effectiveHome(): string {
	const only = liveWorkspaces.size === 1 ? liveWorkspaces.keys().next().value : undefined;
	return (currentScope()?.fs ?? only)?.home ?? ALIAS_HOME;
}

/** From now on, `fs.changes()` counts from here. */
export function markStarted(fs: PiFs): void {
	liveWorkspaces.get(fs)?.markStarted();
}
