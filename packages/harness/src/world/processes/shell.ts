/** The one reader of shell lines: for `processes.allow`, `git: true`, child Pis, the matchers and the checker. */
import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";

export interface ShellWord {
	/** Without its quotes. */
	readonly text: string;
	/** False if the shell puts something in its place, as for `$HOME` or `$(date)`. */
	readonly isLiteral: boolean;
	/** Its offsets in the line. */
	readonly start: number;
	readonly end: number;
}

export interface ShellCommand {
	/** The program, and its arguments. */
	readonly words: readonly ShellWord[];
	/** The assignments before the program, such as `CI=1`. */
	readonly variables: readonly ShellWord[];
	/** Whether its failure fails the line: not so for `a` in `a || b`, `a; b` or `echo $(a)`. */
	readonly isDecisive: boolean;
}

export interface ShellLine {
	/** Every command, however deep: in lists, pipes, loops and substitutions. */
	readonly commands: readonly ShellCommand[];
	/** Whether it is only commands, joined by `&&`, `||`, `|` or `;`, with no redirection that names a file. */
	readonly isPlain: boolean;
	/** Whether it has an `if`, a `case` or a `[[ … ]]`. */
	readonly hasCondition: boolean;
}

type Type = SyntaxNode["type"];

const SUBSTITUTIONS: readonly Type[] = ["CommandExpansion", "ProcessSubstitution", "ArithmeticExpansion"];
const EXPANSIONS: readonly Type[] = [...SUBSTITUTIONS, "SimpleExpansion", "ParameterExpansion", "BraceExpansion"];
const CONDITIONS: readonly Type[] = ["If", "Case", "TestCommand"];
const JOINS: readonly Type[] = ["Statement", "AndOr", "Pipeline", "Command"];

/** A node and all beneath it, outermost first. */
function flatten(node: SyntaxNode, all: SyntaxNode[] = []): SyntaxNode[] {
	all.push(node);
	forEachChild(node, (child) => void flatten(child, all));
	return all;
}

function toWord(node: Command["args"][number]): ShellWord {
	const value = node.type === "Word" ? node : node.value;
	const text = value.type === "Word" ? value.value : node.text;
	return {
		text: node.type === "Word" || value.type !== "Word" ? text : `${node.name}=${text}`,
		isLiteral: !flatten(node).some(({ type }) => EXPANSIONS.includes(type)),
		start: node.pos,
		end: node.end,
	};
}

/** Such as `2>&1` and `2>/dev/null`. */
function namesNoFile(redirection: Redirection): boolean {
	const target = redirection.type === "Redirect" ? redirection.target?.value : undefined;
	return target === "/dev/null" || (redirection.operator === ">&" && /^\d$/.test(target ?? ""));
}

/** The commands that a later `||` or `;` overrules, or that only give a word its value. */
function overruledIn(node: SyntaxNode): readonly SyntaxNode[] {
	if (node.type === "AndOr") return node.commands.slice(0, node.operators.lastIndexOf("||") + 1);
	if (node.type === "Script" || node.type === "CompoundList") return node.commands.slice(0, -1);
	return SUBSTITUTIONS.includes(node.type) ? [node] : [];
}

function isPlainNode(node: SyntaxNode): boolean {
	if (node.type === "Statement") return !node.background && JOINS.includes(node.command.type);
	if (node.type === "AndOr" || node.type === "Pipeline") return node.commands.every(({ type }) => JOINS.includes(type));
	// A line such as `PATH=. ; git` changes what the next command means.
	if (node.type === "Command") return node.name !== undefined && node.redirects.every(namesNoFile);
	return !SUBSTITUTIONS.includes(node.type);
}

/** Reads a line as bash does. One with a syntax error gives what could be read, and is not plain. */
export function parseShell(line: string): ShellLine {
	const script = parse(line);
	const nodes = flatten(script);
	const overruled = new Set(nodes.flatMap(overruledIn).flatMap((node) => flatten(node)));
	const commands = nodes.flatMap((node): ShellCommand[] => {
		if (node.type !== "Command" || !node.name) return [];
		const variables = node.prefix.filter((one) => one.type === "Assignment").map(toWord);
		return [{ words: [node.name, ...node.args].map(toWord), variables, isDecisive: !overruled.has(node) }];
	});
	return {
		commands,
		isPlain: !script.errors?.length && nodes.every(isPlainNode),
		hasCondition: nodes.some(({ type }) => CONDITIONS.includes(type)),
	};
}
