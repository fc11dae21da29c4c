import type { PiFs } from "@pi-testkit/fs";
import { isPlainObject } from "../../core/values/snapshot.ts";
import type { Host } from "../host/load.ts";

/** Writes the fake home as `~`. Its path is another on every run. */
export function shortenHome({ home }: PiFs, text: string): string {
	return text.replaceAll(home, "~");
}

/** A copy of messages to count tokens in, which doesn't depend on where Pi and the workspace are. */
export function withoutPaths<T>({ installed }: Host, { home }: PiFs, messages: T): T {
	const shorten = (text: string): string =>
		[home, installed.folder]
			.flatMap((path) => [path, path.replaceAll("\\", "/")])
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
