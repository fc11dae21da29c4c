import type { PiFs } from "@pi-testkit/fs";
import { withForwardSlashes } from "@pi-testkit/fs/internal";
import { isPlainObject } from "../../core/values/snapshot.ts";
import type { Host } from "../host/load.ts";

/** Writes the fake home as `~`, since its path is another on every run, and the rest of such a path as POSIX does. */
export function shortenHome({ home }: PiFs, text: string): string {
	const short = text.replaceAll(home, "~").replaceAll(withForwardSlashes(home), "~");
	return short.replace(/~\\\S*/g, withForwardSlashes);
}

/** A copy of messages to count tokens in, which doesn't depend on where Pi and the workspace are. */
export function withoutPaths<T>({ installed }: Host, { home }: PiFs, messages: T): T {
	const shorten = (text: string): string =>
		[home, installed.folder]
			.flatMap((path) => [path, withForwardSlashes(path)])
			.reduce((shortened, path) => shortened.replaceAll(path, "~"), text);
	// Not by way of JSON, since Pi holds what an extension gave it before it finds that it can't save it.
	function copy(value: unknown, parents: unknown[]): unknown {
		if (typeof value === "string") return shorten(value);
		if (parents.includes(value)) return value;
		const inner = (part: unknown): unknown => copy(part, [...parents, value]);
		if (Array.isArray(value)) return value.map(inner);
		if (!isPlainObject(value)) return value;
		return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
	}
	return copy(messages, []) as T;
}
