import type fs from "node:fs";
import { isWindows, normalPath } from "../core/platform.ts";
import { memoryCalls } from "../memory/calls.ts";
import { copyFile, cp, moveAcross } from "../memory/copy.ts";
import { link, rename, symlink } from "../memory/entries.ts";
import { asSystemError, fail } from "../memory/errors.ts";
import type { Lookup } from "../memory/walk.ts";
import { toPath } from "./plan.ts";
import { type CallName, SIGNATURES, SYSCALLS } from "./signatures.ts";

const isLookup = (value: unknown): value is Lookup => typeof value === "object" && value !== null && "folder" in value;

function pathsOf(name: CallName, given: unknown[]): string[] {
	return given.slice(0, SIGNATURES[name].length).flatMap((value) => toPath(value) ?? []);
}

function performWithTwoPaths(name: CallName, args: unknown[], [from = "", to = ""]: string[]): unknown {
	const isAcross = isLookup(args[0]) !== isLookup(args[1]);
	if (name === "copyFile") return copyFile(from, to, args[2] as number);
	if (name === "cp") return cp(from, to, args[2] as fs.CopySyncOptions);
	if (name === "symlink") return symlink(from, args[1] as Lookup);
	if (name === "rename") return isAcross ? moveAcross(from, to) : rename(args[0] as Lookup, args[1] as Lookup);
	return isAcross ? fail("EXDEV") : link(args[0] as Lookup, args[1] as Lookup);
}

/** Makes a call that a plan has found to be in memory. `given` are the caller's own arguments. */
export function callInMemory(name: CallName, args: unknown[], given: unknown[]): unknown {
	try {
		if (name in memoryCalls) return Reflect.apply(Reflect.get(memoryCalls, name), undefined, args);
		return performWithTwoPaths(name, args, pathsOf(name, given));
	} catch (error) {
		const paths = pathsOf(name, given);
		// On Windows, Node's errors have absolute paths.
		throw asSystemError(error, SYSCALLS[name] ?? name, isWindows ? paths.map(normalPath) : paths);
	}
}
