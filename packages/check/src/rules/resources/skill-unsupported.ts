import { join } from "node:path";
import type { MarkdownResource } from "../../inspect/resources.ts";
import { firstOfEach } from "../../system/lists.ts";
import { lineAt, readText } from "../../system/text.ts";
import { ownRegistrations } from "../core/places.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { isValidSkillName, lineOfField } from "./frontmatter.ts";

function checkName({ root }: Subject, { file, frontmatter: { name } }: MarkdownResource): Problem[] {
	if (typeof name !== "string" || !isValidSkillName(name) || /^\p{ASCII}*$/u.test(name)) return [];
	const message = `Pi loads this skill, but warns about the letters of its name "${name}" at every start.`;
	const fix = "Use only a to z, digits and hyphens, for the folder too.";
	return [{ message, fix, file, line: lineOfField(root, file, "name") }];
}

function checkPlaceholder({ root }: Subject, { file }: MarkdownResource): Problem[] {
	const text = readText(join(root, file));
	const offset = text.indexOf("{baseDir}");
	if (offset < 0) return [];
	const message = "Pi no longer expands {baseDir}, so the model gets those very characters in place of a folder.";
	const fix = "Write the path from the skill's folder, such as scripts/run.sh. Pi tells the model where that is.";
	return [{ message, fix, file, line: lineAt(text, offset) }];
}

/** The tools that the model has, and a test for a name that it can't have. */
function toolsOf(subject: Subject): { known: string[]; isUnknown(name: string): boolean } {
	const { builtIn, inventory, discovered } = subject;
	const tools = [...builtIn, ...ownRegistrations(subject, "tool")].filter(({ kind }) => kind === "tool");
	const known = tools.map(({ name }) => name);
	// Only running the extensions tells their tools, unless the source spells out each name.
	const registered = subject.modules.flatMap(({ landmarks }) =>
		landmarks.filter(({ method }) => method === "registerTool"),
	);
	const areAllNamed =
		inventory || discovered.extensions.length === 0 || (registered.length > 0 && registered.every(({ name }) => name));
	const isOtherCase = (name: string): boolean => known.includes(name.toLowerCase());
	const mayBeOwn = (name: string): boolean =>
		registered.some((one) => one.name === name) || (!areAllNamed && !isOtherCase(name));
	return { known, isUnknown: (name) => !known.includes(name) && !mayBeOwn(name) && !name.startsWith("mcp__") };
}

/** As in "call the `deploy` tool" and "use the tool web_search". */
const TOOL_CALL =
	/\b(use|using|call|calling|invoke|run) (?:the )?(?:([`*]*)([\w-]+)\2 tool\b|tool ([`*]*)([\w-]+)\4)/gi;
/** A line with such a word allows for the tool's absence, or says where it comes from. */
const HEDGE = /\b(if|when available|optional|install\w*|requires?|MCP|not|never|don't)\b/i;

function checkCalledTools(subject: Subject, { file }: MarkdownResource): Problem[] {
	const { known, isUnknown } = toolsOf(subject);
	const lines = readText(join(subject.root, file)).split("\n");
	const calls = lines.flatMap((text, index) =>
		Array.from(HEDGE.test(text) ? [] : text.matchAll(TOOL_CALL)).flatMap(([, verb = "", ...parts]) => {
			const [quote, name = ""] = parts[1] ? parts : parts.slice(2);
			// One uses "the `jq` tool" or "the right tool" too. One calls only the model's tools.
			const isTool =
				/^[a-z\d]+(_[a-z\d]+)+$/.test(name) || (quote && (/^(call|invoke)/i.test(verb) || /^[A-Z][a-z]/.test(name)));
			return isTool && isUnknown(name) && !known.includes(name.toLowerCase()) ? { name, line: index + 1 } : [];
		}),
	);
	return firstOfEach(calls, ({ name }) => name).map(({ name, line }) => ({
		message: `The skill tells the model to call the tool ${name}, which neither Pi nor this package has.`,
		fix: `Register that tool, say which package it comes from, or use one of: ${known.join(", ")}.`,
		file,
		line,
	}));
}

function checkAllowedTools(subject: Subject, { file, frontmatter }: MarkdownResource): Problem[] {
	const { root } = subject;
	const { known, isUnknown } = toolsOf(subject);
	// An entry may narrow a tool, as in `Bash(git add:*)`.
	const listed = [frontmatter["allowed-tools"]]
		.flat()
		.flatMap((entry) => (typeof entry === "string" && entry.replace(/\([^)]*\)/g, " ").match(/[^\s,]+/g)) || []);
	const unknown = [...new Set(listed)].filter(isUnknown);
	if (unknown.length === 0) return [];
	const message = `allowed-tools names ${unknown.join(", ")}, which neither Pi nor this package has.`;
	const fix = `Use Pi's names, in the instructions too: ${known.join(", ")}. Or remove the field, which Pi ignores.`;
	return [{ message, fix, file, line: lineOfField(root, file, "allowed-tools") }];
}

/**
 * The skill is valid, but counts on something that Pi doesn't have. `{baseDir}` is no longer expanded. `allowed-tools` or
 * the instructions name a tool that neither Pi nor the package has, such as `WebFetch`. Or the name has a letter such as
 * `é`, which the specification allows and Pi warns about.
 * Fix: write paths from the skill's folder, use Pi's tool names, and keep the name to ASCII.
 */
export const skillUnsupported = defineRule({
	id: "skill-unsupported",
	severity: "warning",
	check: (subject) =>
		subject.resources.skills
			.filter(({ name }) => name !== undefined)
			.flatMap((skill) =>
				[checkName, checkPlaceholder, checkAllowedTools, checkCalledTools].flatMap((check) => check(subject, skill)),
			),
});
