import { CheckError } from "../error.ts";

export const MAX_FILES = 20_000;
export const MAX_MEGABYTES = 500;

/** Returns a function to call with each file's size. It throws as soon as the package is past a limit. */
export function createMeter(label: string): (bytes: number) => void {
	let files = 0;
	let total = 0;
	const refuse = (limit: string): never => {
		throw new CheckError(
			`${label} holds more than ${limit}, the checker's limit. Publish less with "files" in package.json.`,
		);
	};
	return (bytes) => {
		total += bytes;
		if (++files > MAX_FILES) refuse(`${MAX_FILES.toLocaleString("en")} files`);
		if (total > MAX_MEGABYTES * 1e6) refuse(`${MAX_MEGABYTES} MB`);
	};
}
