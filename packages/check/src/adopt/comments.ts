/** The comment `pi-testkit-ignore <rule>: <reason>`, which silences the finding on the next line. */
import { statSync } from "node:fs";
import { join } from "node:path";
import type { RuleProblem } from "../report/findings.ts";
import { RULE_IDS, type RuleId } from "../rules/ids.ts";
import { ignoreUnused } from "../rules/package/ignore-unused.ts";
import { readText } from "../system/text.ts";
import type { Manifest } from "../targets/manifest.ts";

interface IgnoreComment {
	readonly rule: string;
	readonly file: string;
	readonly line: number;
	/** The next line that is no such comment. One that follows code on its line stands above none. */
	readonly above: number | undefined;
}

const IN_CODE = /^\s*(?:\/\/|\/\*+|#)\s*pi-testkit-ignore\b\s*([\w-]*)/;
const AFTER_CODE = /[;,(){}[\]]\s+(?:\/\/|\/\*+)\s*pi-testkit-ignore\b\s*([\w-]*)/;
/** `//` in Markdown is a sample of code, and `#` a comment in the frontmatter. */
const IN_MARKDOWN = /^\s*(?:<!--|#)\s*pi-testkit-ignore\b\s*(\w+(?:-\w+)*|)/;

function readComments(folder: string, file: string): IgnoreComment[] {
	const path = join(folder, file);
	if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
	const isMarkdown = file.endsWith(".md");
	const lines = readText(path).split("\n");
	const rules = lines.map((text) => (isMarkdown ? IN_MARKDOWN : IN_CODE).exec(text)?.[1]);
	return lines.flatMap((text, index) => {
		const rule = rules[index] ?? (isMarkdown ? undefined : AFTER_CODE.exec(text)?.[1]);
		const above = rules[index] === undefined ? undefined : rules.indexOf(undefined, index) + 1;
		return rule === undefined ? [] : { rule, file, line: index + 1, above };
	});
}

/** Nothing can stand above a frontmatter or a shebang, so for the first line, or none, any place in the file will do. */
function silences(comment: IgnoreComment, { rule, file, line = 1 }: RuleProblem): boolean {
	return comment.rule === rule && comment.file === file && (line === 1 || comment.above === line);
}

function describeUnused({ rule, file, line, above }: IgnoreComment): RuleProblem {
	const misplaced = above === undefined ? "it is not on a line of its own" : `the next line has no ${rule}`;
	const why = RULE_IDS.includes(rule as RuleId) ? misplaced : `there is no rule "${rule}"`;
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

/** A note for each name that package.json ignores, and that is misspelt or belongs to a rule which has gone. */
export function findUnknownIgnores(manifest: Manifest | undefined, ignored: readonly string[]): RuleProblem[] {
	if (!manifest || ignored.includes(ignoreUnused.id)) return [];
	return ignored
		.filter((rule) => !RULE_IDS.includes(rule as RuleId))
		.map((rule) => ({
			rule: ignoreUnused.id,
			severity: ignoreUnused.severity,
			message: `This list ignores "${rule}", and there is no such rule.`,
			fix: "Correct the name, or remove it.",
			...manifest.locate("pi-testkit", "ignore"),
		}));
}
