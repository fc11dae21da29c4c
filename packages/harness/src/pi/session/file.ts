import { existsSync, readFileSync, statSync } from "node:fs";
import type { FileEntry } from "@earendil-works/pi-coding-agent";
import { resolveIn } from "@pi-testkit/fs/internal";
import type { Core } from "../../core/index.ts";
import { isPlainObject } from "../../core/values/snapshot.ts";
import type { Host } from "../host/load.ts";

/** A session file as a user sent it. */
export interface SessionFile {
	readonly path: string;
	/** Without the byte order mark that an editor may have added, which Pi refuses. */
	readonly text: string;
	/** Its entries, in the format that they were saved in, each with the number of its line. */
	readonly lines: ReadonlyMap<FileEntry, number>;
	/** The last line, if it is cut off, as a crash leaves it. */
	readonly cutLine: number | undefined;
}

function isEntry(value: unknown): value is FileEntry {
	if (!isPlainObject(value) || typeof value.type !== "string") return false;
	return value.type !== "message" || (isPlainObject(value.message) && typeof value.message.role === "string");
}

/** Pi drops a line that it can't read, without a word. Here it is a fault, but for a last one that is cut off. */
export function readSessionFile({ pi }: Host, { scope, faults }: Core, name: string): SessionFile {
	const path = resolveIn(scope.fs, name);
	if (!existsSync(path) || !statSync(path).isFile())
		throw faults.report({ code: "not-found", thing: "session file", name, known: [] });
	const text = new TextDecoder().decode(readFileSync(path));
	const lines = new Map<FileEntry, number>();
	const damaged: number[] = [];
	const texts = text.trimEnd().split("\n");
	let cutLine: number | undefined;
	for (const [index, line] of texts.entries()) {
		const [entry] = pi.parseSessionEntries(line);
		if (isEntry(entry)) lines.set(entry, index + 1);
		else if (!entry && index > 0 && index === texts.length - 1 && line.startsWith("{")) cutLine = index + 1;
		else if (line.trim()) damaged.push(index + 1);
	}
	if (damaged.length > 0) faults.raise({ code: "script-invalid", problem: "session-file", name, damaged });
	return { path, text, lines, cutLine };
}
