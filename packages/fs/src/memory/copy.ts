/** Copying and moving, made of the patched calls, so that either end may be in memory or on the real disk. */
import fs from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin } from "../core/platform.ts";
import { fail, nodeError } from "./errors.ts";

export function copyFile(from: string, to: string, mode = 0): void {
	const source = fs.statSync(from);
	const flag = mode & fs.constants.COPYFILE_EXCL ? "wx" : "w";
	fs.writeFileSync(to, fs.readFileSync(from), { flag });
	fs.chmodSync(to, source.mode);
}

function realEntry(path: string): string {
	const parent = dirname(path);
	return join(fs.existsSync(parent) ? fs.realpathSync(parent) : realEntry(parent), basename(path));
}

function checkCopy(from: string, to: string, source: fs.Stats, target: fs.Stats | undefined, options: fs.CopyOptions) {
	const refuse = (code: string, message: string): never => {
		throw nodeError(code, `${message}: ${from} -> ${to}`);
	};
	if (source.ino === target?.ino && source.dev === target.dev)
		refuse("ERR_FS_CP_EINVAL", "src and dest cannot be the same");
	if (!source.isDirectory()) {
		if (target?.isDirectory()) refuse("ERR_FS_CP_NON_DIR_TO_DIR", "Cannot overwrite directory with non-directory");
		return;
	}
	if (target && !target.isDirectory())
		refuse("ERR_FS_CP_DIR_TO_NON_DIR", "Cannot overwrite non-directory with directory");
	if (isWithin(realEntry(from), realEntry(to))) refuse("ERR_FS_CP_EINVAL", "Cannot copy to a subdirectory of self");
	if (!options.recursive) refuse("ERR_FS_EISDIR", "Recursive option not enabled, cannot copy a directory");
}

/** Yields what `filter` returns and is given it back, so that the asynchronous forms can await it. */
export function* copySteps(from: string, to: string, options: fs.CopyOptions = {}): Generator<unknown, void, unknown> {
	if (options.filter && !(yield options.filter(from, to))) return;
	const inspect = options.dereference ? fs.statSync : fs.lstatSync;
	const source = inspect(from);
	const target = inspect(to, { throwIfNoEntry: false });
	checkCopy(from, to, source, target, options);
	fs.mkdirSync(dirname(to), { recursive: true });
	if (source.isDirectory()) {
		if (!target) fs.mkdirSync(to);
		for (const name of fs.readdirSync(from)) yield* copySteps(join(from, name), join(to, name), options);
		if (!target) fs.chmodSync(to, source.mode);
	} else if (source.isSymbolicLink()) {
		const text = fs.readlinkSync(from);
		if (target?.isSymbolicLink()) fs.unlinkSync(to);
		fs.symlinkSync(options.verbatimSymlinks || isAbsolute(text) ? text : resolve(dirname(from), text), to);
	} else if (!target || options.force !== false) {
		if (target) fs.unlinkSync(to);
		copyFile(from, to, options.mode);
		if (options.preserveTimestamps) fs.utimesSync(to, source.atime, source.mtime);
	} else if (options.errorOnExist) throw nodeError("ERR_FS_CP_EEXIST", `${to} already exists`);
}

export function cp(from: string, to: string, options?: fs.CopySyncOptions): void {
	const steps = copySteps(from, to, options);
	for (let step = steps.next(); !step.done; ) step = steps.next(step.value);
}

/** Between memory and the temp folder. It works on disk storage, where both are on one device, so it works here. */
export function moveAcross(from: string, to: string): void {
	const isFolder = fs.lstatSync(from).isDirectory();
	const target = fs.lstatSync(to, { throwIfNoEntry: false });
	if (!fs.statSync(dirname(to)).isDirectory()) fail("ENOTDIR");
	if (target) (isFolder ? fs.rmdirSync : fs.unlinkSync)(to);
	cp(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
	fs.rmSync(from, { recursive: true });
}
