import { isScalar, parseDocument } from "yaml";
import type { MarkdownResource } from "../../inspect/resources.ts";
import { defineRule, type Problem } from "../core/rule.ts";
import { lineOfField, readFrontmatterText } from "./frontmatter.ts";

const MIN_TELLING_WORDS = 3;
/** Words that could describe any skill. */
const FILLER =
	/^(a|an|the|this|my|and|or|for|to|of|in|on|with|you|use|when|needed|related|some|various|useful|skill|help(s|er)?|assists?|handles?|does|works?|working|process(es)?|tools?|utilit(y|ies)|stuff|things|tasks|files|data)$/i;

/** The text after ` #` in an unquoted description, which YAML reads as a comment. */
function commentAfterDescription(yaml: string): string | undefined {
	const node = parseDocument(yaml).get("description", true);
	if (!isScalar(node) || node.type !== "PLAIN") return undefined;
	return /^[ \t]+(#.*)/.exec(yaml.slice(node.range?.[1]))?.[1];
}

function isVague(description: string): boolean {
	const words = [...new Intl.Segmenter("en", { granularity: "word" }).segment(description)];
	return words.filter(({ isWordLike, segment }) => isWordLike && !FILLER.test(segment)).length < MIN_TELLING_WORDS;
}

function describe(root: string, { file, frontmatter }: MarkdownResource): Pick<Problem, "message" | "fix"> | undefined {
	const description = String(frontmatter.description).trim();
	const lost = commentAfterDescription(readFrontmatterText(root, file));
	if (lost) {
		const message = `YAML reads " #" as the start of a comment, so the description that the model gets lacks "${lost}".`;
		return { message, fix: "Put quotes around the description." };
	}
	if (frontmatter["disable-model-invocation"] === true || !isVague(description)) return undefined;
	return {
		message: `The model chooses a skill by its description, and "${description}" gives it too little to go by.`,
		fix: "Say what the skill does, and when to use it.",
	};
}

/**
 * The model gets too little of a description to choose the skill by. An unquoted one ends at ` #`, where YAML starts a
 * comment. A vague one, such as "Helps with PDFs", has fewer than three words that couldn't describe any skill.
 * Fix: put quotes around the description, and say what the skill does and when to use it.
 */
export const skillDescription = defineRule({
	id: "skill-description",
	severity: "warning",
	check: ({ root, resources }) =>
		resources.skills.flatMap((skill) => {
			const problem = skill.name !== undefined && describe(root, skill);
			return problem ? { ...problem, file: skill.file, line: lineOfField(root, skill.file, "description") } : [];
		}),
});
