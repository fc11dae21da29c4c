/** The programs that only read, and with which arguments. Options are listed when safe, so an unknown one asks. */

export interface Argument {
	/** Without its quotes. */
	text: string;
	isGlob: boolean;
}

type Rule = (args: string[]) => boolean;

const words = (list: string): string[] => list.trim().split(/\s+/);

/** No argument makes one of these write a file or run a program of the caller's choice. */
const ALWAYS = words(`basename cat cd cmp comm cut df diff dirname du echo false grep head jq ls nl pwd readlink
	realpath stat tail tr true uname wc which whoami`);

/** Passes operands, the short options that match, and the named options, with or without `=value`. */
function options(short: RegExp, named = ""): Rule {
	const names = ["-", "--", ...words(named)];
	return (args) =>
		args.every((arg) => !arg.startsWith("-") || short.test(arg) || names.includes(arg.replace(/(?<=\w)=.*/s, "")));
}

const GIT_READERS = words("blame diff grep log ls-files ls-tree rev-parse show status");
// `git grep -O` runs a program.
const gitOptions = options(
	/^-(?!-)[^O]+$/,
	`--abbrev-ref --all --author --branch --cached --color --date --decorate --diff-filter --exclude-standard --follow
	--format --graph --grep --max-count --name-only --name-status --no-color --no-merges --numstat --oneline --others
	--patch --porcelain --pretty --reverse --short --shortstat --show-toplevel --since --staged --stat --unified --until`,
);

function git([command = "", ...args]: string[]): boolean {
	if (command === "--no-pager") return git(args);
	// With a name after them, these two create something.
	if (command === "branch" || command === "remote") {
		return args.every((arg) => /^(-[arv]+|--all|--list|--show-current)$/.test(arg));
	}
	return GIT_READERS.includes(command) && gitOptions(args);
}

const RULES = new Map<string, Rule>(
	Object.entries({
		git,
		find: options(
			/^-\d+[ckMG]?$/,
			`-a -and -empty -iname -ipath -iregex -L -ls -maxdepth -mindepth -mmin -mtime -name -newer -not -o -or -path
			-print -print0 -printf -prune -regex -size -type`,
		),
		// `rg -z` runs decompressors.
		rg: options(
			/^-(?!-)[^z]+$/,
			`--after-context --before-context --color --context --count --files --files-with-matches --fixed-strings --glob
			--hidden --ignore-case --invert-match --json --line-number --max-count --max-depth --multiline --no-heading
			--no-ignore --only-matching --regexp --smart-case --sort --type --type-not --word-regexp`,
		),
		// A sed script can write and run anything, so only `sed -n 10,20p file` passes.
		sed: ([flag, script = "", ...files]) =>
			flag === "-n" && /^\d+(,(\d+|\$))?p$/.test(script) && files.every((file) => !file.startsWith("-")),
		sort: options(/^-[bfghnrsuV]*([kt].*)?$/, "--key --numeric-sort --reverse --unique"),
		// The second file that uniq is given is its output.
		uniq: (args) => args.every((arg, index) => /^-[cdiu]+$/.test(arg) || (index === args.length - 1 && isOneFile(arg))),
	} satisfies Record<string, Rule>),
);

const isOneFile = (arg: string): boolean => /^(?!-)[^*?[]+$/.test(arg);

export function onlyReads(program: string, args: Argument[]): boolean {
	if (ALWAYS.includes(program)) return true;
	// `*` can match a file named `--output=x`, which the program takes for an option. `src/*` can't.
	if (args.some(({ text, isGlob }) => isGlob && /^[-*?[]/.test(text))) return false;
	return RULES.get(program)?.(args.map(({ text }) => text)) ?? false;
}
