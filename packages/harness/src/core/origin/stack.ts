import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { callPatched, isWithin, normalPath } from "@pi-testkit/fs/internal";

/** The stack of a call. Taking it is cheap; V8 formats it when `stack` is first read. */
export interface Origin {
	readonly stack?: string;
}

export interface Frame {
	/** A path in the normal form, or the `node:` name of one of Node's own files. */
	readonly file: string;
	readonly line: number;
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

/** Reads the text, not V8's call sites, because only the text has been through the test runner's source maps. */
export function framesOf({ stack = "" }: Origin): Frame[] {
	const frames = stack.matchAll(/^\s+at (?:async )?(?:.*? \((.+):(\d+):\d+\)|(.+):(\d+):\d+)$/gm);
	return [...frames].map(([, named, namedLine, place = named ?? "", line = namedLine]) => ({
		file: fileOf(place),
		line: Number(line),
	}));
}

/** The kit's folders as a stack names them: its bundle's, or those of its sources where it is mapped or not built. */
export function kitFolders(): string[] {
	const here = dirname(framesOf(captureOrigin(captureOrigin))[0]?.file ?? import.meta.filename);
	const isSource = here.endsWith(join("harness", "src", "core", "origin"));
	return isSource ? ["harness", "fs", "check"].map((name) => join(here, "../../../..", name, "src")) : [here];
}

/** The frames that are neither Node's nor the kit's, innermost first. A call may have passed through several patches. */
export function callersOf(origin: Origin): Frame[] {
	const folders = kitFolders();
	const isKit = (file: string): boolean => isAbsolute(file) && folders.some((folder) => isWithin(folder, file));
	return framesOf(origin).filter(({ file }) => !file.startsWith("node:") && !isKit(file));
}

/** Gives an error that was made deep inside Pi the frames of the test's call, without the kit's. */
export function withStackOf<Thrown extends Error>({ stack = "" }: Origin, error: Thrown): Thrown {
	const folders = kitFolders();
	const frames = stack.split("\n").filter((line) => {
		const [frame] = framesOf({ stack: line });
		return frame && !folders.some((folder) => isWithin(folder, frame.file));
	});
	return Object.assign(error, { stack: [`${error.name}: ${error.message}`, ...frames].join("\n") });
}
