import { join } from "node:path";
import type { SkillResource } from "../../inspect/resources.ts";
import { lineAt, readText } from "../../system/text.ts";
import { ownRegistrations } from "../core/places.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { isValidSkillName, lineOfField } from "./frontmatter.ts";

function checkName({ root }: Subject, { file, frontmatter: { name } }: SkillResource): Problem[] {
	if (typeof name !== "string" || !isValidSkillName(name) || /^\p{ASCII}*$/u.test(name)) return [];
	const message = `Pi loads this skill, but warns about the letters of its name "${name}" at every start.`;
	const fix = "Use only a to z, digits and hyphens, for the folder too.";
	return [{ message, fix, file, line: lineOfField(root, file, "name") }];
}

function checkPlaceholder({ root }: Subject, { file }: SkillResource): Problem[] {
	const text = readText(join(root, file));
	const offset = text.indexOf("{baseDir}");
	if (offset < 0) return [];
	const message = "Pi no longer expands {baseDir}, so the model gets those very characters in place of a folder.";
	const fix = "Write the path from the skill's folder, such as scripts/run.sh. Pi tells the model where that is.";
	return [{ message, fix, file, line: lineAt(text, offset) }];
}

function checkAllowedTools(subject: Subject, { file, frontmatter }: SkillResource): Problem[] {
	const { root, builtIn, inventory, discovered } = subject;
	const known = [...builtIn, ...ownRegistrations(subject, "tool")].flatMap(({ kind, name }) =>
		kind === "tool" ? name : [],
	);
	const knownAs = (name: string): string | undefined => known.find((one) => one.toLowerCase() === name.toLowerCase());
	// Only the probe learns the package's own tools, so without it any other name could be one of those.
	const mayBeOwn = (name: string): boolean => !inventory && discovered.extensions.length > 0 && !knownAs(name);
	// An entry may narrow a tool, as in `Bash(git add:*)`.
	const listed = [frontmatter["allowed-tools"]]
		.flat()
		.flatMap((entry) => (typeof entry === "string" && entry.replace(/\([^)]*\)/g, " ").match(/[^\s,]+/g)) || []);
	const unknown = [...new Set(listed)].filter(
		(name) => !known.includes(name) && !mayBeOwn(name) && !name.startsWith("mcp__"),
	);
	if (unknown.length === 0) return [];
	const message = `allowed-tools names ${unknown.join(", ")}, which neither Pi nor this package has.`;
	const fix = `Use Pi's names, in the instructions too: ${known.join(", ")}. Or remove the field, which Pi ignores.`;
	return [{ message, fix, file, line: lineOfField(root, file, "allowed-tools") }];
}

/**
 * The skill is valid, but counts on something that Pi doesn't have. `{baseDir}` is no longer expanded. `allowed-tools`
 * names a tool of another agent, such as `Read` or `WebFetch`. Or the name has a letter such as `é`, which the
 * specification allows and Pi warns about.
 * Fix: write paths from the skill's folder, use Pi's tool names, and keep the name to ASCII.
 */
export const skillUnsupported = defineRule({
	id: "skill-unsupported",
	severity: "warning",
	check: (subject) =>
		subject.resources.skills
			.filter(({ name }) => name !== undefined)
			.flatMap((skill) => [checkName, checkPlaceholder, checkAllowedTools].flatMap((check) => check(subject, skill))),
});
