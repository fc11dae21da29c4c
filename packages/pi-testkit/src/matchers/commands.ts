/** Finds the commands in a call, of which a shell's line may have many. */
import type { ProcessCall } from "@pi-testkit/harness";
import { isCallOf, joinWords, parseShell, programName, shellLine } from "@pi-testkit/harness/internal";

type Words = readonly string[];

/** Programs that run a command which is among their arguments. */
const RUNS_ANOTHER = /^(sudo|doas|env|xargs|exec|nohup|nice|time|timeout|setsid|stdbuf|watch|npx|bunx|command)$/;

const parseLine = (line: string): Words[] =>
	parseShell(line).commands.map(({ words }) => words.map(({ text }) => text));

/** The commands that a command's program goes on to run. */
function innerCommands([command = "", ...args]: Words): Words[] {
	const name = programName(command);
	const line = name === "eval" ? args.join(" ") : shellLine({ command, args, env: {} });
	if (line !== undefined) return parseLine(line);
	if (name === "find") return args.flatMap((arg, index) => (/^-exec(dir)?$/.test(arg) ? [args.slice(index + 1)] : []));
	if (!RUNS_ANOTHER.test(name) || (name === "command" && /^-v$/i.test(args[0] ?? ""))) return [];
	// Only the program knows whether the word after an option is that option's value, so both readings count.
	const isOwn = (arg = ""): boolean => /^(-|\d|\w+=)/.test(arg);
	const last = args.findIndex((arg, index) => !isOwn(arg) && !args[index - 1]?.startsWith("-"));
	return args.flatMap((arg, index) => (isOwn(arg) || (last >= 0 && index > last) ? [] : [args.slice(index)]));
}

const withInner = (words: Words): Words[] => [words, ...innerCommands(words).flatMap(withInner)];

/** Whether the call, or any command in it, begins with these words or matches this RegExp. */
export function runsCommand(call: ProcessCall, wanted: string | RegExp): boolean {
	if (isCallOf(wanted, call)) return true;
	const line = shellLine(call);
	const commands = (line === undefined ? [[call.command, ...call.args]] : parseLine(line))
		.flatMap(withInner)
		.flatMap(([program = "", ...args]) => [program, programName(program)].map((name) => [name, ...args]));
	if (wanted instanceof RegExp) return commands.some((words) => joinWords(words).search(wanted) >= 0);
	// Compared as words, quotes and spaces make no difference.
	const parts = parseLine(wanted);
	const isRun = (first: Words): boolean => commands.some((words) => first.every((word, at) => word === words[at]));
	return parts.length > 0 && parts.every(isRun);
}
