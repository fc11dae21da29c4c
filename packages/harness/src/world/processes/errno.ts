import { getSystemErrorMap } from "node:util";

/** Why a program doesn't start. */
export type StartError = "ENOENT" | "ENOTDIR" | "E2BIG" | "ENAMETOOLONG" | "EBADF";

/** The number by which Node's native layer reports this error. It differs between systems. */
export function errno(code: StartError | "ESRCH" | "ETIMEDOUT" | "ENOBUFS" | "EPIPE"): number {
	return Number([...getSystemErrorMap()].find(([, [name]]) => name === code)?.[0]);
}

export function brokenPipe(): Error {
	return Object.assign(new Error("write EPIPE"), { errno: errno("EPIPE"), code: "EPIPE", syscall: "write" });
}
