import { stripVTControlCharacters } from "node:util";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";

type Problem = "untrusted" | "missing" | "disabled" | "unsafe" | "unformatted" | "syntax-error" | "failed";

export interface Notices {
	/** Tells the user about the first problem of each kind, and only remembers the rest. */
	once(ctx: ExtensionContext, kind: Problem, message: string): undefined;
	latest(): string | undefined;
}

/** A formatter's message can have colours, and quote a whole minified line. */
export function oneLine(message: string): string {
	return stripVTControlCharacters(message)
		.replace(/\p{Cc}+/gu, " ")
		.trim()
		.slice(0, 500);
}

export function createNotices(): Notices {
	const told = new Set<Problem>();
	let latest: string | undefined;

	return {
		once(ctx, kind, message) {
			latest = oneLine(message);
			if (told.has(kind)) return;
			told.add(kind);
			// Print and JSON modes drop notifications.
			if (ctx.hasUI)
				ctx.ui.notify(`auto-format: ${latest}`, kind === "failed" || kind === "syntax-error" ? "warning" : "info");
			else console.error(`auto-format: ${latest}`);
		},
		latest: () => latest,
	};
}
