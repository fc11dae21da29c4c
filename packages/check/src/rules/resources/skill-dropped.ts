import { basename, dirname } from "node:path";
import type { MarkdownResource } from "../../inspect/resources.ts";
import { isWithin } from "../../system/paths.ts";
import { isRecord, isStringList } from "../../targets/manifest.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import {
	type Explanation,
	explainUnseenFrontmatter,
	explainYamlError,
	isUtf16,
	lineOfField,
	NOT_UTF8,
} from "./frontmatter.ts";

function explain(
	root: string,
	{ file, lostTo, syntaxError, frontmatter, complaints }: MarkdownResource,
): Explanation | undefined {
	if (lostTo) {
		return {
			cause: `${lostTo.file} has the name "${lostTo.name}" too`,
			fix: "Give each skill a name of its own.",
			line: lineOfField(root, file, "name"),
		};
	}
	if (syntaxError) return explainYamlError(syntaxError);
	// Any other Markdown file is a skill only if it says so. It may be a README.
	if (basename(file) !== "SKILL.md" && !("name" in frontmatter) && complaints.length === 0) return undefined;
	if (!file.endsWith(".md")) return { cause: "it is no Markdown file", fix: "List the skill's folder instead." };
	if (isUtf16(root, file)) return NOT_UTF8;
	const isText = typeof (frontmatter.description ?? "") === "string";
	return (
		explainUnseenFrontmatter(root, file) ?? {
			cause: isText ? "it has no description" : "its description is not text",
			fix: isText
				? "Add a description that says what the skill does and when to use it."
				: "Put quotes around the description.",
			line: lineOfField(root, file, "description"),
		}
	);
}

/** Files such as skills/db/skill.md, which Pi passes over. */
export function findMisnamedSkills({ files, resources, manifest }: Subject): Problem[] {
	const pi = manifest?.data.pi;
	const folders = isRecord(pi) && isStringList(pi.skills) ? pi.skills : ["skills"];
	const isSeen = (file: string): boolean =>
		resources.skills.some(
			(skill) => skill.file === file || (basename(skill.file) === "SKILL.md" && isWithin(dirname(skill.file), file)),
		);
	return files
		.filter((file) => /^skills?\.md$/i.test(basename(file)) && basename(file) !== "SKILL.md")
		.filter((file) => folders.some((folder) => isWithin(folder, file)) && !isSeen(file))
		.map((file) => ({
			message: `Pi never finds this skill, because its file is named ${basename(file)}.`,
			fix: "Rename it to SKILL.md.",
			file,
		}));
}

/**
 * Pi doesn't load the skill. Its frontmatter is missing or is invalid YAML, it has no description, another skill of the
 * package has its name, or its file isn't named `SKILL.md`. The usual cause is a colon in an unquoted description.
 * Fix: correct what the finding names. Put quotes around a description that has a colon.
 */
export const skillDropped = defineRule({
	id: "skill-dropped",
	severity: "error",
	check: (subject) => [
		...subject.resources.skills.flatMap((skill) => {
			const explanation = skill.name === undefined && explain(subject.root, skill);
			if (!explanation) return [];
			const { cause, ...rest } = explanation;
			return { message: `Pi drops this skill, because ${cause}.`, file: skill.file, ...rest };
		}),
		...findMisnamedSkills(subject),
	],
});
