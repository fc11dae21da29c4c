/** Whose code is this? The one module that reads stacks, and knows which package a file belongs to. */
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { callPatched, isWithin, normalPath, withForwardSlashes } from "@pi-testkit/fs/internal";
import { beforeLoader, type Frame } from "./source-maps.ts";

export type { Frame };

/** The stack of a call. Taking it is cheap; V8 formats it when `stack` is first read. */
export interface Origin {
	readonly stack?: string;
}

/** Enough to get past Node's and a library's frames to those of the extension. */
const DEPTH = 24;

/** @param boundary This function's frame, and those above it, are left out. By default, the patch that was called. */
export function captureOrigin(boundary: (...args: never[]) => unknown = callPatched): Origin {
	const origin = {};
	const limit = Error.stackTraceLimit;
	Error.stackTraceLimit = DEPTH;
	Error.captureStackTrace(origin, boundary);
	Error.stackTraceLimit = limit;
	return origin;
}

/** Node names a file by its URL or path. Pi's loader and vitest write a path with forward slashes, even on Windows. */
function fileOf(place: string): string {
	const path = place.startsWith("file:") ? fileURLToPath(place) : place;
	return isAbsolute(path) ? normalPath(path) : path;
}

const FRAME = /^\s+at (?:async )?(?:.*? \((.+):(\d+):(\d+)\)|(.+):(\d+):(\d+))$/gm;

/** Innermost first. It reads the text, not V8's call sites, as only that has been through the test runner's source maps. */
export function framesOf({ stack = "" }: Origin): Frame[] {
	return [...String(stack).matchAll(FRAME)].map((match) => {
		const [place = "", line, column] = match.slice(match[1] === undefined ? 4 : 1);
		return beforeLoader({ file: fileOf(place), line: Number(line), column: Number(column) });
	});
}

/** The name of the installed package that a file is part of. Undefined for a file of the project's own. */
export function packageOf(file: string): string | undefined {
	return /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(withForwardSlashes(file))?.[1];
}

let kitFolders: string[] | undefined;

/** The kit's folders as a stack names them: its bundle's, or those of its sources where it is mapped or not built. */
function findKitFolders(): string[] {
	const here = dirname(framesOf(captureOrigin(captureOrigin))[0]?.file ?? import.meta.filename);
	if (!here.endsWith(join("harness", "src", "core", "origin"))) return [here];
	return ["harness", "fs", "check", "explore"].map((name) => join(here, "../../../..", name, "src"));
}

export function isKitFile(file: string): boolean {
	kitFolders ??= findKitFolders();
	return isAbsolute(file) && kitFolders.some((folder) => isWithin(folder, file));
}

export const isNodeFile = (file: string): boolean => file.startsWith("node:");

/** The frames that are neither Node's nor the kit's, innermost first. A call may have passed through several patches. */
export function callersOf(origin: Origin): Frame[] {
	return framesOf(origin).filter(({ file }) => !isNodeFile(file) && !isKitFile(file));
}

/** Whether an extension's author wrote this file: it is the project's, or in the same installed package as `extension`. */
export function isAuthors(file: string, extension = ""): boolean {
	return isAbsolute(file) && [undefined, packageOf(extension)].includes(packageOf(file));
}

/** The innermost frame that the author wrote, which says more than one inside Pi or a library. */
export function ownFrame(origin: Origin, extension?: string): Frame | undefined {
	return callersOf(origin).find(({ file }) => isAuthors(file, extension));
}

/**
 * Gives an error that was made deep inside Pi the frames of the test's call, without the kit's.
 * @param place Comes before them, since a test runner prints the source of the first frame.
 */
export function withStackOf<Thrown extends Error>({ stack = "" }: Origin, error: Thrown, place?: Frame): Thrown {
	const frames = stack.split("\n").filter((line) => {
		const [frame] = framesOf({ stack: line });
		return frame && !isKitFile(frame.file);
	});
	if (place) frames.unshift(`    at ${place.file}:${place.line}:${place.column ?? 1}`);
	return Object.assign(error, { stack: [`${error.name}: ${error.message}`, ...frames].join("\n") });
}
