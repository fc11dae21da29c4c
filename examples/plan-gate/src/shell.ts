/** Decides whether a Bash command line only reads. Whatever isn't recognised here counts as a change. */
import { type Command, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from "unbash";
import { type Argument, onlyReads } from "./programs.ts";
import { gitStaysInRepository } from "./repository.ts";

// Invisible characters and continued lines are where a parser, or a reader, is most likely to disagree with Bash.
const AMBIGUOUS = /(?![\t\n])[\p{Cc}\p{Cf}]|\\\n/u;

export function isReadOnly(line: string, cwd: string): boolean {
	if (AMBIGUOUS.test(line)) return false;
	const script = parse(line);
	if (script.errors?.length) return false;

	const nodes = script.commands.flatMap(flatten);
	if (!nodes.every((node) => node.type === "Command")) return false;
	const commands = nodes.map(({ name, args }) =>
		[name, ...args].map((word) => (word as Word | undefined)?.value ?? ""),
	);
	return nodes.every(isReadOnlyCommand) && gitStaysInRepository(commands, cwd);
}

/** Takes apart what `;`, `&&`, `||` and `|` join. Anything else, such as a loop or a background job, stays whole. */
function flatten(node: SyntaxNode): SyntaxNode[] {
	if (node.type === "Statement" && !node.background) return flatten(node.command);
	if (node.type === "AndOr" || (node.type === "Pipeline" && node.prefixes.length === 0)) {
		return node.commands.flatMap(flatten);
	}
	return [node];
}

function isReadOnlyCommand({ name, prefix, args, redirects }: Command): boolean {
	// A variable such as PATH or LD_PRELOAD changes what a program does.
	if (prefix.some(({ type }) => type === "Assignment")) return false;
	if (!name || !(isLiteral(name) || name.text === "[") || !redirects.every(isHarmless)) return false;
	const known = args.map((word) => (word.type === "Word" ? toArgument(word) : undefined));
	return known.every((argument) => argument !== undefined) && onlyReads(name.value, known);
}

function isHarmless(redirect: Redirection): boolean {
	if (redirect.type !== "Redirect" || redirect.descriptor?.type === "FileDescriptorVariable") return false;
	const { operator, target } = redirect;
	if (!target || !isLiteral(target)) return false;
	if (operator === ">&") return target.value === "1" || target.value === "2";
	// Bash opens a network connection for a path under /dev/tcp or /dev/udp.
	return target.value === "/dev/null" || (operator === "<" && !target.value.startsWith("/dev/"));
}

/** Gives nothing for a word with a variable, a substitution or braces, whose value only the shell knows. */
function toArgument(word: Word): Argument | undefined {
	if (!(word.parts ?? []).every((part) => (part.type === "Glob" ? (part.parts ?? []) : [part]).every(isText))) return;
	// The parser takes `{a},-delete}` and `~+` for plain text, and Bash expands both.
	const bare = unquotedText(word);
	if (/\{|^~[^/]/.test(bare)) return;
	return { text: word.value, isGlob: /[*?[]/.test(bare) };
}

/** The characters that no quote or backslash protects. */
function unquotedText({ text, parts }: Word): string {
	const unquoted = parts?.filter(({ type }) => type === "Literal" || type === "Glob").map((part) => part.text);
	return (unquoted?.join("") ?? text).replace(/\\./g, "");
}

function isLiteral(word: Word): boolean {
	return toArgument(word)?.isGlob === false;
}

function isText(part: WordPart): boolean {
	return part.type === "DoubleQuoted" ? part.parts.every(isText) : ["Literal", "SingleQuoted"].includes(part.type);
}
