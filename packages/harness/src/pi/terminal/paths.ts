import type { PiFs } from "@pi-testkit/fs";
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
	return JSON.parse(JSON.stringify(messages), (_, value) => (typeof value === "string" ? shorten(value) : value));
}
