/** A page's code blocks, as steps that a reader follows. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tokensOf } from "./pages.ts";

export interface Block {
	/** The heading above it. */
	section: string;
	language: string;
	/** The word after the language in its fence, which readers don't see. */
	tag: string | undefined;
	/** The file that it holds or edits: from a first line such as `// src/index.ts`, or from a JSON block's tag. */
	file: string | undefined;
	text: string;
}

export function blocksOf(page: string): Block[] {
	let section = "";
	return tokensOf(page).flatMap((token) => {
		if (token.type === "heading") section = token.text;
		if (token.type !== "code") return [];
		const [language, tag] = (token.lang ?? "").split(" ");
		const file = language === "json" ? tag : /^ ?\/\/ ([\w./-]+\.ts)\n/.exec(token.text)?.[1];
		return [{ section, language, tag, file, text: token.text }];
	});
}

/** Puts a diff block's `+` lines in place of its `-` lines. */
export function applyDiff(folder: string, { file = "", text }: Block): void {
	const marked = (sign: string): string =>
		text
			.split("\n")
			.flatMap((line) => (line.startsWith(sign) ? [line.slice(1)] : []))
			.join("\n");
	const path = join(folder, file);
	const parts = readFileSync(path, "utf8").split(marked("-"));
	if (parts.length !== 2) throw new Error(`${file} must have these lines exactly once:\n${marked("-")}`);
	writeFileSync(path, parts.join(marked("+")));
}
