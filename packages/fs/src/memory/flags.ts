/** The flags of `open`. Each system has its own numbers for them, and memfs knows only Linux's. */
import { constants } from "node:fs";
import { memfsConstants } from "./volume.ts";

export type Flags = string | number | null | undefined;

const NAMES = ["O_WRONLY", "O_RDWR", "O_CREAT", "O_EXCL", "O_TRUNC", "O_APPEND", "O_DIRECTORY"] as const;

const { O_RDONLY, O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = constants;

/** In this system's numbers. */
export function flagBits(flags: Flags): number {
	if (typeof flags === "number") return flags;
	if (typeof flags !== "string") return O_RDONLY;
	const creation = flags.includes("w") ? O_CREAT | O_TRUNC : flags.includes("a") ? O_CREAT | O_APPEND : 0;
	const access = flags.includes("+") ? O_RDWR : creation ? O_WRONLY : O_RDONLY;
	return access | creation | (flags.includes("x") ? O_EXCL : 0);
}

export function isForWriting(bits: number): boolean {
	return (bits & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC)) !== 0;
}

/** Flags that mean nothing in memory, such as `O_SYNC`, are dropped: their numbers may mean something else to memfs. */
export function toMemfsFlags(bits: number): number {
	const theirs = memfsConstants();
	return NAMES.reduce((result, name) => (bits & constants[name] ? result | theirs[name] : result), 0);
}
