/**
 * A test imports its extension before there is an instance. That first run of the extension's top level gets a world of
 * its own, whose folders stand for those of whichever instance uses them later.
 */
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { PiFs } from "@pi-testkit/fs";
import {
	ALIAS_HOME,
	currentScope,
	enterScope,
	processWide,
	restoreOlderFiles,
	runInScope,
	runOutsideScope,
	type Scope,
	workingFolders,
} from "@pi-testkit/fs/internal";
import { cleanUpEach, createCore } from "../../../core/index.ts";
import { environment } from "../../../world/environment/index.ts";
import { exit } from "../../../world/exit/index.ts";
import { handles } from "../../../world/handles/index.ts";
import { installIsolation } from "../../../world/index.ts";
import { listeners } from "../../../world/listeners/index.ts";
import { network } from "../../../world/network/index.ts";
import { processes } from "../../../world/processes/index.ts";
import { locatePi } from "../../host/locate.ts";
import { purposeOf } from "../../host/own-programs.ts";

/** The isolation asks only where a workspace is. */
const WORKSPACE = {
	home: ALIAS_HOME,
	cwd: join(ALIAS_HOME, "work", "project"),
	agentDir: join(ALIAS_HOME, ".pi", "agent"),
	storage: "memory",
} as PiFs;

const state = processWide("import-scope", () => ({
	open: undefined as { scope: Scope; close(): void } | undefined,
	/** What the imports of this test file have made on disk. A folder has no content. */
	made: new Map<string, Buffer | undefined>(),
}));

function takeFiles(folder: string): void {
	for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
		const path = join(folder, entry.name);
		if (entry.isFile()) state.made.set(path, fs.readFileSync(path));
		if (!entry.isDirectory()) continue;
		state.made.set(path, undefined);
		takeFiles(path);
	}
}

function open(): NonNullable<typeof state.open> {
	installIsolation();
	const core = createCore(WORKSPACE, { allowed: "all" });
	const { scope } = core;
	const piFolder = locatePi().folder;
	workingFolders.set(scope, WORKSPACE.cwd);
	const programs = processes.create(core, { purposeOf });
	// The test can't script a program yet. Each instance runs the top level again, and judges it then.
	programs.member.on(/^/, {});
	const fakes = [
		environment.create(core, { piFolder }),
		listeners.create(core, undefined),
		programs,
		network.create(core, { network: "closed" }),
		exit.create(core, {}),
		handles.create(core, { piFolder }),
	];
	const temp = runInScope(scope, () => {
		for (const folder of [WORKSPACE.cwd, WORKSPACE.agentDir]) fs.mkdirSync(folder, { recursive: true });
		return tmpdir();
	});
	process.once("exit", closeImportScope);

	function close(): void {
		process.off("exit", closeImportScope);
		runInScope(scope, () => {
			for (const folder of [ALIAS_HOME, temp]) if (fs.existsSync(folder)) takeFiles(folder);
			fs.rmSync(ALIAS_HOME, { recursive: true, force: true });
		});
		cleanUpEach(fakes.toReversed(), (fake) => fake.dispose?.());
		restoreOlderFiles(scope);
	}
	return { scope, close };
}

export function importScope(): Scope {
	state.open ??= runOutsideScope(open);
	return state.open.scope;
}

export const isImporting = (): boolean => currentScope()?.fs.home === ALIAS_HOME;

/** For ES modules, whose code can't be called: from here on it runs in the import scope, unless an instance imports it. */
export function enterImportScope(): void {
	if (!currentScope()) enterScope(importScope());
}

export function leaveImportScope(): void {
	if (isImporting()) enterScope(undefined);
}

/** Stops the timers, servers and hooks that the imports so far have started. */
export function closeImportScope(): void {
	const { open } = state;
	state.open = undefined;
	if (open) runOutsideScope(open.close);
}

export function forgetImportedFiles(): void {
	closeImportScope();
	state.made.clear();
}

/** Gives the current instance the folders and files that modules made at import, for those that won't run again in it. */
export function restoreImportedFiles(): void {
	for (const [path, content] of state.made) {
		if (fs.existsSync(path)) continue;
		if (content) fs.writeFileSync(path, content);
		else fs.mkdirSync(path, { recursive: true });
	}
}
