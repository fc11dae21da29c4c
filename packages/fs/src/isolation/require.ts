/**
 * `require` reads a file through `node:fs`, but looks for it with two system calls, for which Node has hooks.
 * Pi's loader relies on `require` for JSON, and for an import of `./x.js` that means x.ts.
 */
import fs from "node:fs";
import { join } from "node:path";
import { withoutWarnings } from "../core/experimental.ts";
import { patch } from "../core/patch.ts";
import { isWithin, MEMORY_ROOT, normalPath } from "../core/platform.ts";

interface Hooks {
	/** 0 for a file, 1 for a folder, and a negative number for neither. */
	_stat(path: string): number;
	_readPackage(folder: string): object;
}

function kindOf(path: string): number {
	return fs.existsSync(path) ? Number(fs.statSync(path).isDirectory()) : -1;
}

function readPackage(folder: string): object {
	const pjsonPath = join(folder, "package.json");
	if (kindOf(pjsonPath) !== 0) return { exists: false, pjsonPath, type: "none" };
	// The decoder drops a byte order mark, as Node does.
	const { name, main, type = "none", exports } = JSON.parse(new TextDecoder().decode(fs.readFileSync(pjsonPath)));
	return { exists: true, pjsonPath, name, main, type, exports };
}

export function patchRequire(): void {
	// Not an import, for which vitest's vm pools give a stand-in: the kit must load there, to say why it can't run.
	const Module = process.getBuiltinModule("node:module");
	// Node takes the hooks through setters, which `patch` would replace.
	const { _stat, _readPackage } = Module as unknown as Hooks;
	const hooks: Hooks = { _stat, _readPackage };
	const isInMemory = (path: string) => isWithin(MEMORY_ROOT, normalPath(path));
	patch(hooks, "_stat", "workspace", (real, [path]) => (isInMemory(path) ? kindOf : real)(path));
	patch(hooks, "_readPackage", "workspace", (real, [path]) => (isInMemory(path) ? readPackage : real)(path));
	withoutWarnings(() => Object.assign(Module, hooks));
}
