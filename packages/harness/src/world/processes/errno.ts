import { getSystemErrorMap } from "node:util";

/** The number by which Node's native layer reports this error. It differs between systems. */
export function errno(code: "ENOENT" | "ESRCH" | "ETIMEDOUT" | "ENOBUFS"): number {
	return Number([...getSystemErrorMap()].find(([, [name]]) => name === code)?.[0]);
}
