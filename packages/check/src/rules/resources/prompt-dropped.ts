import type { Resource } from "../../inspect/resources.ts";
import { defineRule } from "../core/rule.ts";
import { type Explanation, explainYamlError, isUtf16, NOT_UTF8 } from "./frontmatter.ts";

function explain(root: string, { file, name, lostTo, complaints: [complaint] }: Resource): Explanation | undefined {
	if (lostTo) return { cause: `${lostTo.file} is /${lostTo.name} too`, fix: "Rename one of the two files." };
	if (name === undefined) return explainYamlError(complaint ?? "");
	if (/\s/.test(name))
		return {
			cause: `a space ends a command's name, so /${name} never reaches it`,
			fix: "Rename the file with hyphens.",
		};
	return isUtf16(root, file) ? NOT_UTF8 : undefined;
}

/**
 * Pi can't use a prompt template: its frontmatter is invalid YAML, another file has its name, its name has a space, or
 * it isn't UTF-8.
 * Fix: put quotes around values such as `"[a] [b]"`, or rename the file.
 */
export const promptDropped = defineRule({
	id: "prompt-dropped",
	severity: "error",
	check: ({ root, resources }) =>
		resources.prompts.flatMap((prompt) => {
			const explanation = explain(root, prompt);
			if (!explanation) return [];
			const { cause, ...rest } = explanation;
			return { message: `Pi can't use this prompt template, because ${cause}.`, file: prompt.file, ...rest };
		}),
});
