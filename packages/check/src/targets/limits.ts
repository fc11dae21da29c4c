import { CheckError } from "../system/error.ts";

export const MAX_FILES = 20_000;
const MAX_MEGABYTES = 500;

function pastLimit(label: string, limit: string): CheckError {
	return new CheckError(
		`${label} holds more than ${limit}, the checker's limit. Publish less with "files" in package.json.`,
	);
}

export function tooManyFiles(label: string): CheckError {
	return pastLimit(label, `${MAX_FILES.toLocaleString("en")} files`);
}

/** Returns a function to call with each file's size. It throws as soon as the package is past a limit. */
export function createMeter(label: string): (bytes: number) => void {
	let files = 0;
	let total = 0;
	return (bytes) => {
		total += bytes;
		if (++files > MAX_FILES) throw tooManyFiles(label);
		if (total > MAX_MEGABYTES * 1e6) throw pastLimit(label, `${MAX_MEGABYTES} MB`);
	};
}
