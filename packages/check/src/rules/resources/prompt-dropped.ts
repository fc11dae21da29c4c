import { join } from "node:path";
import type { MarkdownResource } from "../../inspect/resources.ts";
import { lineAt, readText } from "../../system/text.ts";
import { defineRule, type Problem } from "../core/rule.ts";
import { type Explanation, explainYamlError, isUtf16, NOT_UTF8 } from "./frontmatter.ts";

function explain(
	root: string,
	{ file, name, lostTo, syntaxError, complaints }: MarkdownResource,
): Explanation | undefined {
	if (lostTo) return { cause: `${lostTo.file} is /${lostTo.name} too`, fix: "Rename one of the two files." };
	if (syntaxError) return explainYamlError(syntaxError);
	if (name === undefined) return { cause: `it can't be read (${complaints[0]})`, fix: "Make it a readable file." };
	if (/\s/.test(name))
		return {
			cause: `a space ends a command's name, so /${name} never reaches it`,
			fix: "Rename the file with hyphens.",
		};
	return isUtf16(root, file) ? NOT_UTF8 : undefined;
}

function checkPlacement(root: string, { file }: MarkdownResource): Problem[] {
	const text = readText(join(root, file));
	if (!/^\s+---[ \t]*\r?\n\s*[\w-]+:.*?\n\s*---/s.test(text)) return [];
	const message =
		'This frontmatter is not at the very start, so Pi sends it to the model, and describes the template as "---".';
	const line = lineAt(text, text.indexOf("---"));
	return [{ severity: "warning", message, fix: "Remove all that comes before the first ---.", file, line }];
}

/**
 * Pi can't use a prompt template: its frontmatter is invalid YAML, another file has its name, its name has a space, or
 * it isn't UTF-8. It is a warning if a blank line above the frontmatter makes that a part of the prompt.
 * Fix: put quotes around values such as `"[a] [b]"`, or rename the file.
 */
export const promptDropped = defineRule({
	id: "prompt-dropped",
	severity: "error",
	check: ({ root, resources }) =>
		resources.prompts.flatMap((prompt) => {
			const explanation = explain(root, prompt);
			if (!explanation) return checkPlacement(root, prompt);
			const { cause, ...rest } = explanation;
			return { message: `Pi can't use this prompt template, because ${cause}.`, file: prompt.file, ...rest };
		}),
});
