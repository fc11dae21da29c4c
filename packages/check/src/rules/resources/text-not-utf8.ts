import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lineAt } from "../../system/text.ts";
import { defineRule } from "../core/rule.ts";
import { isUtf16 } from "./frontmatter.ts";

/**
 * A skill or prompt template is saved in an encoding such as Windows-1252. Pi loads it as UTF-8, so the model gets `�`
 * for each accented letter and curly quote.
 * Fix: save it as UTF-8.
 */
export const textNotUtf8 = defineRule({
	id: "text-not-utf8",
	severity: "warning",
	check: ({ root, resources }) =>
		[...resources.skills, ...resources.prompts].flatMap(({ name, file }) => {
			const bytes = name !== undefined && readFileSync(join(root, file));
			// UTF-16 makes the whole file unusable, which skill-dropped and prompt-dropped report.
			if (!bytes || isUtf8(bytes) || isUtf16(root, file)) return [];
			const text = bytes.toString();
			const message = "This file is not saved as UTF-8, so some of its characters reach the model as \uFFFD.";
			return { message, fix: "Save it as UTF-8.", file, line: lineAt(text, text.indexOf("\uFFFD")) };
		}),
});
