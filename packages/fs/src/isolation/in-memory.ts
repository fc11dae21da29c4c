import type fs from "node:fs";
import { memoryCalls } from "../memory/calls.ts";
import { copyFile, cp, moveAcross } from "../memory/copy.ts";
import { readdir } from "../memory/entries.ts";
import { asSystemError, fail } from "../memory/errors.ts";
import { createDir } from "../memory/handles.ts";
import type { Spot } from "../memory/walk.ts";
import { toPath } from "./plan.ts";
import { type CallName, SIGNATURES, SYSCALLS } from "./signatures.ts";

const isSpot = (value: unknown): value is Spot => typeof value === "object" && value !== null && "folder" in value;

function perform(name: CallName, args: unknown[], [from = "", to = ""]: string[]): unknown {
	const isAcross = isSpot(args[0]) !== isSpot(args[1]);
	if (name === "copyFile") return copyFile(from, to, args[2] as number);
	if (name === "cp") return cp(from, to, args[2] as fs.CopySyncOptions);
	if (name === "rename" && isAcross) return moveAcross(from, to);
	if (name === "link" && isAcross) return fail("EXDEV");
	if (name === "symlink") return memoryCalls.symlink(from, args[1] as Spot);
	if (name === "opendir") {
		return createDir(from, readdir(args[0] as Spot, { ...(args[1] as object), withFileTypes: true }) as fs.Dirent[]);
	}
	return Reflect.apply(memoryCalls[name], undefined, args);
}

/** Makes a call that a plan has found to be in memory. `given` are the caller's own arguments. */
export function callInMemory(name: CallName, args: unknown[], given: unknown[]): unknown {
	const paths = given.slice(0, SIGNATURES[name].length).flatMap((value) => toPath(value) ?? []);
	try {
		return perform(name, args, paths);
	} catch (error) {
		throw asSystemError(error, SYSCALLS[name] ?? name, paths);
	}
}
