import { join } from "node:path";
import type { MarkdownResource } from "../../inspect/resources.ts";
import { lineAt, looksLikeUtf16, readText } from "../../system/text.ts";
import type { Problem } from "../core/rule.ts";

export type Explanation = Pick<Problem, "fix" | "line"> & { cause: string };

export const NOT_UTF8: Explanation = { cause: "the file is not saved as UTF-8", fix: "Save it as UTF-8.", line: 1 };

export function isUtf16(root: string, file: string): boolean {
	return looksLikeUtf16(readText(join(root, file)));
}

/** Whether the specification's own validator, skills-ref, accepts the name. It takes the letters of any script. */
export function isValidSkillName(written: string): boolean {
	const name = written.normalize("NFKC");
	return /^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u.test(name) && name === name.toLowerCase() && [...name].length <= 64;
}

export function readFrontmatterText(root: string, file: string): string {
	return readText(join(root, file)).split(/^---/m, 2)[1] ?? "";
}

/** The line of a top-level field, or else the first line. */
export function lineOfField(root: string, file: string, field: string): number {
	const lines = readText(join(root, file)).split("\n");
	return lines.findIndex((line) => /^["']?(.*?)["']?\s*:/.exec(line)?.[1] === field) + 1 || 1;
}

export function explainYamlError({ reason, line }: NonNullable<MarkdownResource["syntaxError"]>): Explanation {
	return {
		cause: `its frontmatter is not valid YAML (${reason})`,
		fix: "Put quotes around a value that has a colon or starts with a sign such as [, * or @, and indent with spaces.",
		line,
	};
}

/** Why Pi sees no frontmatter in a file that seems to have some. */
export function explainUnseenFrontmatter(root: string, file: string): Explanation | undefined {
	const text = readText(join(root, file));
	const fences = [...text.matchAll(/(?<=^[ \t]*)---/gm)].map(({ index }) => index);
	const [opening] = fences;
	if (opening === undefined)
		return {
			cause: "it has no frontmatter",
			fix: "Start the file with name and description between two lines of ---.",
			line: 1,
		};
	if (opening > 0)
		return {
			cause: "its frontmatter is not at the very start of the file",
			fix: "Remove all that comes before the first ---.",
			line: lineAt(text, opening),
		};
	return fences.length === 1
		? { cause: "its frontmatter is never closed", fix: "End the frontmatter with a line of ---.", line: 1 }
		: undefined;
}
