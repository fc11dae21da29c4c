import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Data } from "./types.ts";

function listFiles(folder: string): string[] {
	return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
		const path = join(folder, entry.name);
		if (entry.isDirectory()) return listFiles(path);
		return entry.isFile() ? [path] : [];
	});
}

export function parseLines<T>(text: string): T[] {
	// What follows the last line break is empty, or still being written.
	return text
		.split("\n")
		.slice(0, -1)
		.map((line) => JSON.parse(line));
}

/** The files of a home by path. Session files are parsed, so that the times in them can be found. */
export function readHome(home: string): Data {
	const files = listFiles(home).sort();
	return Object.fromEntries(
		files.map((path) => {
			const text = readFileSync(path, "utf8");
			return [relative(home, path), path.endsWith(".jsonl") ? parseLines(text) : text];
		}),
	);
}

export function readSessions(home: string): string[] {
	const files = listFiles(home).filter((path) => path.endsWith(".jsonl"));
	return files.sort().map((path) => readFileSync(path, "utf8"));
}
