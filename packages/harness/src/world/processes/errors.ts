/** The errors that the system gives for a program, which a scripted one must give too. */
import { fstatSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { SpawnRequest } from "./command-line.ts";

/** Why a program doesn't start. */
export type StartError = "ENOENT" | "ENOTDIR" | "E2BIG" | "ENAMETOOLONG" | "EBADF";

/** The number by which Node's native layer reports this error. It differs between systems. */
export function errno(code: StartError | "ESRCH" | "ETIMEDOUT" | "ENOBUFS" | "EPIPE"): number {
	return Number([...getSystemErrorMap()].find(([, [name]]) => name === code)?.[0]);
}

export function brokenPipe(): Error {
	return Object.assign(new Error("write EPIPE"), { errno: errno("EPIPE"), code: "EPIPE", syscall: "write" });
}

/** The descriptor that an entry names, unless it is one of the terminal's. */
export function descriptorOf(entry: unknown): number | undefined {
	const fd = typeof entry === "number" ? entry : Reflect.get(Object(entry), "fd");
	return typeof fd === "number" && fd > 2 ? fd : undefined;
}

const KB = 1024;

/** Linux limits each string and their sum, macOS only the sum, and Windows the command line. */
function tooLong({ args = [], envPairs = [] }: SpawnRequest): StartError | undefined {
	if (process.platform === "win32") return args.join(" ").length >= 32 * KB ? "ENAMETOOLONG" : undefined;
	const sizes = [...args, ...envPairs].map((text) => Buffer.byteLength(text) + 1);
	const [each, all] = process.platform === "linux" ? [128 * KB, 2048 * KB] : [1024 * KB, 1024 * KB];
	return sizes.some((size) => size > each) || sizes.reduce((sum, size) => sum + size, 0) > all ? "E2BIG" : undefined;
}

function isClosed(entry: unknown): boolean {
	const fd = descriptorOf(entry);
	try {
		return fd !== undefined && !fstatSync(fd);
	} catch {
		return true;
	}
}

function badFolder(cwd: string | undefined): StartError | undefined {
	try {
		if (!cwd || statSync(cwd).isDirectory()) return undefined;
		return process.platform === "win32" ? "ENOENT" : "ENOTDIR";
	} catch (error) {
		return (error as NodeJS.ErrnoException).code === "ENOTDIR" ? "ENOTDIR" : "ENOENT";
	}
}

/** Why the system would not start any program for this request, whatever the script says. */
export function findStartError(request: SpawnRequest & { stdio?: unknown }): StartError | undefined {
	if (Array.isArray(request.stdio) && request.stdio.some(isClosed)) return "EBADF";
	return badFolder(request.cwd) ?? tooLong(request);
}
