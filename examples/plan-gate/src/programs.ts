/** The programs that only read, and with which arguments. Options are listed when safe, so an unknown one asks. */

export interface Argument {
	/** Without its quotes. */
	text: string;
	isGlob: boolean;
}

type Rule = (args: string[]) => boolean;

const words = (list: string): string[] => list.trim().split(/\s+/);

/** No argument makes one of these write a file or run a program of the caller's choice. */
const ALWAYS = words(`basename cat cd cmp comm cut df diff dirname du echo false grep head id jq ls md5sum nl
	nproc od paste pwd readlink realpath rev sha1sum sha256sum stat tac tail tr true type uname wc which whoami`);

/** Not yarn, pnpm, cargo, rustc or go: even for their version, those run a toolchain that the project names. */
const VERSIONED = words("bash bun clang deno find gcc git java make node npm perl python python3 rg ruby sed sort");
const SHORT_VERSIONS = ["java -version", "node -v", "npm -v", "python -V", "python3 -V", "ruby -v"];

/** Passes operands, the short options that match, and the named options, with or without `=value`. */
function options(short: RegExp, named = ""): Rule {
	const names = ["-", "--", ...words(named)];
	return (args) =>
		args.every((arg) => !arg.startsWith("-") || short.test(arg) || names.includes(arg.replace(/(?<=\w)=.*/s, "")));
}

const GIT_READERS = words(`blame cat-file check-ignore describe diff diff-tree for-each-ref grep log ls-files ls-tree
	merge-base rev-list rev-parse shortlog show show-ref status`);
// `git grep -O` runs a program.
const gitOptions = options(
	/^-(?!-)[^O]+$/,
	`--abbrev-ref --all --always --author --branch --cached --color --count --date --decorate --diff-filter
	--exclude-standard --first-parent --follow --format --git-dir --graph --grep --ignored --is-ancestor
	--is-inside-work-tree --left-right --max-count --merges --name-only --name-status --no-color --no-merges --no-patch
	--numstat --oneline --others --patch --porcelain --pretty --reverse --short --shortstat --show-toplevel --since --sort
	--staged --stat --tags --unified --until --untracked-files --verify --word-diff`,
);

/** Passes one of these words, and after it what a reader such as `git log` may get. */
function verbs(list: string): Rule {
	return ([verb = "", ...args]) => words(list).includes(verb) && gitOptions(args);
}

/** `git branch x` and `git tag x` create something. After one of these options, a name only filters the list. */
function listing(short: RegExp): Rule {
	const filters = words("--contains --list --merged --no-merged --points-at");
	const known = options(short, `--all --format --remotes --show-current --sort ${filters.join(" ")}`);
	return (args) => {
		const name = args.findIndex((arg) => !arg.startsWith("-") || arg === "-" || arg === "--");
		// `--sort --list x` sorts by "--list", and creates x.
		if (!known(args) || args.includes("--sort") || args.includes("--format")) return false;
		return name === -1 || args.slice(0, name).some((arg) => filters.includes(arg) || arg === "-l");
	};
}

/** The commands that read or write, depending on their arguments. */
const GIT_RULES = new Map<string, Rule>(
	Object.entries({
		branch: listing(/^-[alrv]+$/),
		config: (args) =>
			/^(--(global|local|show-origin) )*(--list|-l|list|(--get(-all|-regexp)? |get )?\w+\.[\w.-]+)$/.test(
				args.join(" "),
			),
		reflog: ([verb = "show", ...args]) => (verb === "show" || verb.startsWith("-")) && gitOptions([verb, ...args]),
		remote: (args) => args.every((arg) => arg === "-v") || verbs("get-url")(args),
		stash: verbs("list show"),
		tag: listing(/^-(l|n\d*)$/),
		worktree: verbs("list"),
	} satisfies Record<string, Rule>),
);

/** Takes git's own options off the front. `folders` are those that `-C` names. */
export function splitGit(args: string[]): { folders: string[]; rest: string[] } {
	const [first, second, ...others] = args;
	if (first === "--no-pager" || first === "--no-optional-locks") return splitGit(args.slice(1));
	if (first !== "-C" || second === undefined) return { folders: [], rest: args };
	const { folders, rest } = splitGit(others);
	return { folders: [second, ...folders], rest };
}

function git(all: string[]): boolean {
	const [command = "", ...args] = splitGit(all).rest;
	return GIT_RULES.get(command)?.(args) ?? (GIT_READERS.includes(command) && gitOptions(args));
}

// `test -v 'a[$(rm b)]'` runs what is in the subscript.
const test = options(/^-([abcdefghkLnoprsStuwxz]|eq|ne|[gl][et]|[no]t|ef)$/);

const RULES = new Map<string, Rule>(
	Object.entries({
		git,
		test,
		"[": test,
		command: ([flag]) => flag === "-v" || flag === "-V",
		// With any other operand, date sets the clock.
		date: (args) => args.every((arg) => /^(\+.*|-u|-R|-I\w*)$/.test(arg)),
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
	const only = args.length === 1 ? args[0]?.text : undefined;
	if (VERSIONED.includes(program) && (only === "--version" || SHORT_VERSIONS.includes(`${program} ${only}`)))
		return true;
	// `*` can match a file named `--output=x`, which the program takes for an option. `src/*` can't.
	if (args.some(({ text, isGlob }) => isGlob && /^[-*?[]/.test(text))) return false;
	// A glob can become several words, so in `git -C p* log` the command could be `push`.
	if (program === "git" && args.some(({ isGlob }, index) => isGlob && args[index - 1]?.text === "-C")) return false;
	return RULES.get(program)?.(args.map(({ text }) => text)) ?? false;
}
