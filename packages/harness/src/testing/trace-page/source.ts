/** The author's source, and places in it. */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { withForwardSlashes } from "@pi-testkit/fs/internal";
import type { Section } from "@pi-testkit/trace";
import { placeOfFunction } from "../../core/origin/function.ts";
import { type Frame, inSource } from "../../core/origin/source-maps.ts";

const LINES_AROUND = 4;
/** A bundle may be one line. */
const MAX_COLUMNS = 400;

export interface Sources {
	/** Such as `src/index.ts:12`. */
	nameOf(place: Frame): string;
	/** Where a function of an extension begins. */
	startOf(target: object): Frame | undefined;
	/** The lines around a place, if there is one. */
	at(title: string, place: Frame | undefined): Section[];
}

/** @param mapPaths Gives the paths of a copy as those of the original. Any other path counts from the working folder. */
export function createSources(mapPaths: (text: string) => string): Sources {
	const starts = new Map<object, Frame | undefined>();
	const files = new Map<string, string[] | undefined>();

	function nameOf({ file, line }: Frame): string {
		const mapped = mapPaths(file);
		return `${withForwardSlashes(mapped === file ? relative(process.cwd(), file) : mapped)}:${line}`;
	}

	function linesOf(file: string): string[] | undefined {
		try {
			return new TextDecoder().decode(readFileSync(file)).split(/\r?\n/);
		} catch {
			// A file of the workspace is gone once the instance is disposed.
			return undefined;
		}
	}

	return {
		nameOf,
		startOf(target) {
			if (!starts.has(target)) {
				const place = placeOfFunction(target);
				starts.set(target, place && inSource(place));
			}
			return starts.get(target);
		},
		at(title, place) {
			if (!place) return [];
			const { file, line } = place;
			if (!files.has(file)) files.set(file, linesOf(file));
			const firstLine = Math.max(1, line - LINES_AROUND);
			const lines = files.get(file)?.slice(firstLine - 1, line + LINES_AROUND);
			const source = lines?.map((text) => text.slice(0, MAX_COLUMNS));
			return [{ title, note: nameOf(place), ...(source ? { source, firstLine, markedLine: line } : { parts: [] }) }];
		},
	};
}

export const stackOf = (error: unknown): Section[] =>
	Object(error).stack ? [{ title: "Stack", text: String(Object(error).stack), isFolded: true }] : [];
