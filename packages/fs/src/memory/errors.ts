import { getSystemErrorMap } from "node:util";

let errnos: Map<string, [errno: number, description: string]> | undefined;

/** An error as Node makes it for a failed system call. */
function systemError(code: string, syscall: string, path?: string, dest?: string): NodeJS.ErrnoException {
	errnos ??= new Map(Array.from(getSystemErrorMap(), ([errno, [name, text]]) => [name, [errno, text]]));
	const [errno, description] = errnos.get(code) ?? [];
	const paths = [path, dest].filter((each) => each !== undefined).map((each) => ` '${each}'`);
	const error = new Error(`${code}: ${description}, ${syscall}${paths.join(" ->")}`);
	return Object.assign(error, { errno, code, syscall }, path !== undefined && { path }, dest !== undefined && { dest });
}

/** An error of Node's own, such as `ERR_FS_EISDIR`. */
export function nodeError(code: string, message: string): NodeJS.ErrnoException {
	return Object.assign(new Error(message), { code });
}

/** Thrown inside a memory call, which only knows the code. `asSystemError` adds the call and its paths. */
export function fail(code: string): never {
	throw { code };
}

/** Gives a failure of memfs, or of `fail`, the paths that the caller used, and Node's `errno` and `syscall`. */
export function asSystemError(error: unknown, syscall: string, paths: string[]): unknown {
	const { code, errno } = error as NodeJS.ErrnoException;
	const isBare = typeof code === "string" && /^E[A-Z]+$/.test(code) && !(errno && paths.length > 1);
	return isBare ? systemError(code, syscall, paths[0], paths[1]) : error;
}
