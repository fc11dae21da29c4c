/** The one way in which `init` writes. It adds files, and adds to files, and says each time what it did. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "@pi-testkit/check/text";
import { applyEdits, modify } from "jsonc-parser";
import { pathFrom } from "./project.ts";

export interface Changes {
	readonly count: number;
	/** Leaves a file that exists as it is. */
	create(path: string, content: string | Uint8Array): void;
	/** `change` gets the text without its byte order mark and with LF line ends, and the file keeps its own. */
	edit(path: string, what: string, change: (text: string) => string): void;
	/** Sets members of one field of a JSON file, such as `scripts`. */
	addMembers(path: string, field: string, members: Record<string, string>): void;
}

const BOM = "\uFEFF";

/** @param folder The paths that are printed count from here. */
export function createChanges(folder: string): Changes {
	let count = 0;

	function write(path: string, content: string | Uint8Array, what?: string): void {
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, content);
		count++;
		console.log(printable(what ? `Added to ${pathFrom(folder, path)}: ${what}` : `Created ${pathFrom(folder, path)}`));
	}

	const edit: Changes["edit"] = (path, what, change) => {
		const saved = existsSync(path) ? readFileSync(path, "utf8") : "";
		const mark = saved.startsWith(BOM) ? BOM : "";
		const before = saved.slice(mark.length).replaceAll("\r\n", "\n");
		const after = change(before);
		if (after !== before) write(path, mark + (saved.includes("\r\n") ? after.replaceAll("\n", "\r\n") : after), what);
	};

	return {
		get count() {
			return count;
		},
		create(path, content) {
			if (!existsSync(path)) write(path, content);
		},
		edit,
		addMembers(path, field, members) {
			edit(path, `${field} ${Object.keys(members).join(", ")}`, (text) => {
				const indent = /^[ \t]+/m.exec(text)?.[0] ?? "\t";
				const formattingOptions = { insertSpaces: indent !== "\t", tabSize: indent === "\t" ? 4 : indent.length };
				return Object.entries(members).reduce((json, [name, value]) => {
					// Package managers keep dependencies sorted. A script, or a field that is new, goes last.
					const isSorted = field !== "scripts" && field in JSON.parse(json);
					const getInsertionIndex = (names: string[]): number =>
						names.filter((other) => !isSorted || other.localeCompare(name, "en") < 0).length;
					return applyEdits(json, modify(json, [field, name], value, { formattingOptions, getInsertionIndex }));
				}, text);
			});
		},
	};
}
