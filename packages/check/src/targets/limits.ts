import { join } from "node:path";
import { MAX_DEPTH, tooDeep } from "../system/depth.ts";
import { CheckError } from "../system/error.ts";

export const MAX_FILES = 20_000;
const MAX_MEGABYTES = 500;

const PUBLISH_LESS = 'Publish less with "files" in package.json.';

function pastLimit(label: string, limit: string, remedy: string): CheckError {
	return new CheckError(`${label} holds more than ${limit}, the checker's limit. ${remedy}`);
}

export function tooManyFiles(label: string, remedy = PUBLISH_LESS): CheckError {
	return pastLimit(label, `${MAX_FILES.toLocaleString("en")} files`, remedy);
}

/** Returns a function to call with each file's size and path. It throws as soon as the package is past a limit. */
export function createMeter(label: string, remedy = PUBLISH_LESS): (bytes: number, file?: string) => void {
	let files = 0;
	let total = 0;
	return (bytes, file = "") => {
		const parts = file.split("/");
		if (parts.length > MAX_DEPTH + 1) throw tooDeep(join(label, ...parts.slice(0, MAX_DEPTH + 1)));
		total += bytes;
		if (++files > MAX_FILES) throw tooManyFiles(label, remedy);
		if (total > MAX_MEGABYTES * 1e6) throw pastLimit(label, `${MAX_MEGABYTES} MB`, remedy);
	};
}
