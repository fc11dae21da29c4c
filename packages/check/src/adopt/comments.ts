/** The comment `pi-testkit-ignore <rule>: <reason>`, which silences the finding on the next line. */
import { statSync } from "node:fs";
import { join } from "node:path";
import type { RuleProblem } from "../report/findings.ts";
import { RULE_IDS, type RuleId } from "../rules/ids.ts";
import { ignoreUnused } from "../rules/package/ignore-unused.ts";
import { readText } from "../system/text.ts";

interface IgnoreComment {
	readonly rule: string;
	readonly file: string;
	readonly line: number;
	/** The next line that is no such comment. */
	readonly above: number;
}

const IN_CODE = /^\s*(?:\/\/|\/\*+|#)\s*pi-testkit-ignore\b\s*([\w-]*)/;
/** `//` in Markdown is a sample of code, and `#` a comment in the frontmatter. */
const IN_MARKDOWN = /^\s*(?:<!--|#)\s*pi-testkit-ignore\b\s*(\w+(?:-\w+)*|)/;

function readComments(folder: string, file: string): IgnoreComment[] {
	const path = join(folder, file);
	if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
	const pattern = file.endsWith(".md") ? IN_MARKDOWN : IN_CODE;
	const rules = readText(path)
		.split("\n")
		.map((text) => pattern.exec(text)?.[1]);
	return rules.flatMap((rule, index) =>
		rule === undefined ? [] : { rule, file, line: index + 1, above: rules.indexOf(undefined, index) + 1 },
	);
}

/** Nothing can stand above a frontmatter or a shebang, so for the first line, or none, any place in the file will do. */
function silences(comment: IgnoreComment, { rule, file, line = 1 }: RuleProblem): boolean {
	return comment.rule === rule && comment.file === file && (line === 1 || comment.above === line);
}

function describeUnused({ rule, file, line }: IgnoreComment): RuleProblem {
	const why = RULE_IDS.includes(rule as RuleId) ? `the next line has no ${rule}` : `there is no rule "${rule}"`;
	return {
		rule: ignoreUnused.id,
		severity: ignoreUnused.severity,
		message: `This comment silences nothing: ${why}.`,
		fix: 'Remove it, or write "pi-testkit-ignore <rule>: <reason>" on the line above the finding.',
		file,
		line,
	};
}

export interface CommentOptions {
	folder: string;
	/** Where to look for comments, besides the files that have a problem. */
	files: readonly string[];
	isChecked(rule: string): boolean;
}

/** Leaves out the problems that a comment silences, and adds a note for each comment that silences none. */
export function applyComments(problems: RuleProblem[], { folder, files, isChecked }: CommentOptions): RuleProblem[] {
	const searched = new Set([...files, ...problems.map(({ file }) => file)]);
	const comments = [...searched].flatMap((file) => readComments(folder, file));
	const unused = comments.filter((one) => isChecked(one.rule) && !problems.some((problem) => silences(one, problem)));
	return [
		...problems.filter((problem) => !comments.some((one) => silences(one, problem))),
		...(isChecked(ignoreUnused.id) ? unused.map(describeUnused) : []),
	];
}
