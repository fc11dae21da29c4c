/** How the extensions inside the `pi` command tell the suite what they saw: a line of JSON each, in one file. */
import { appendFileSync, readFileSync } from "node:fs";
import { parseLines } from "../../transcript/files.ts";

export const JOURNAL_VARIABLE = "CONFORMANCE_JOURNAL";

export type Topic = "script" | "event" | "request" | "input" | "session";

export interface Journal {
	write(topic: Topic, data: unknown): void;
	read<T>(topic: Topic): T[];
}

export function openJournal(path = process.env[JOURNAL_VARIABLE] as string): Journal {
	return {
		write: (topic, data) => appendFileSync(path, `${JSON.stringify([topic, data])}\n`),
		read: <T>(topic: Topic) =>
			parseLines<[Topic, T]>(readFileSync(path, "utf8")).flatMap(([about, data]) => (about === topic ? [data] : [])),
	};
}
