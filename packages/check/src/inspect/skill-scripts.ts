/** The scripts that a skill tells the model to run, as their own interpreters read them. None is run. */
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { codeIn } from "../source/markdown.ts";
import { firstOfEach } from "../system/lists.ts";
import { isWithin, packageNameOf } from "../system/paths.ts";
import { lineAt, readText } from "../system/text.ts";
import type { Module } from "./graph.ts";

export interface SkillScript {
	/** From the root, as is `skill`. */
	readonly file: string;
	readonly skill: string;
	readonly language: "javascript" | "python" | "shell" | undefined;
	/** The line of the skill that runs it with no interpreter in front. */
	readonly runAt: number | undefined;
	readonly hasShebang: boolean;
	readonly isExecutable: boolean;
	readonly hasCrlf: boolean;
	readonly syntaxError?: { readonly file: string; readonly message: string; readonly line?: number };
	/** What it imports, and a user's machine doesn't have: a package's name, or a relative path. */
	readonly lacks: readonly { readonly name: string; readonly file: string; readonly line: number }[];
}

type Reading = Pick<SkillScript, "syntaxError" | "lacks">;

const MAX_BYTES = 1_000_000;
const INTERPRETER = /^(node|tsx|bun|deno|python[\d.]*|uv|(ba|z)?sh|ruby|perl)$/;

/** Prints JSON. Before 3.10, Python lists no standard modules, and is too old to judge syntax by. */
const READ_PYTHON = `
import ast, json, sys
standard = sys.stdlib_module_names
try:
    body = ast.parse(sys.stdin.buffer.read()).body
except SyntaxError as error:
    message = "%s, says Python %d.%d" % (error.msg, *sys.version_info[:2])
    print(json.dumps({"error": {"message": message, "line": error.lineno}, "imports": []}))
    sys.exit()
names = [(alias.name, node) for node in body if isinstance(node, ast.Import) for alias in node.names]
names += [(node.module, node) for node in body if isinstance(node, ast.ImportFrom) and not node.level]
found = [{"name": name.split(".")[0], "line": node.lineno} for name, node in names]
print(json.dumps({"imports": [one for one in found if one["name"] not in standard]}))
`;

const ask = (program: string, args: string[], input: Buffer) =>
	spawnSync(program, args, { input, encoding: "utf8", timeout: 20_000 });

function readPython(file: string, bytes: Buffer): Reading {
	const { status, stdout } = ask("python3", ["-I", "-S", "-c", READ_PYTHON], bytes);
	if (status !== 0) return { lacks: [] };
	const { error, imports } = JSON.parse(stdout) as { error?: { message: string }; imports: Reading["lacks"] };
	return { syntaxError: error && { ...error, file }, lacks: imports.map((one) => ({ ...one, file })) };
}

function readShell(file: string, bytes: Buffer): Reading {
	// On Windows, `bash` may start another system.
	if (process.platform === "win32") return { lacks: [] };
	const { status, stderr } = ask("bash", ["-n", "-O", "extglob"], Buffer.from(bytes.toString().replaceAll("\r", "")));
	if (!status) return { lacks: [] };
	const [, line, message = "bash refuses it"] = /line (\d+): (.*)/.exec(stderr) ?? [];
	return { syntaxError: { file, message, line: line ? Number(line) : undefined }, lacks: [] };
}

/** Node runs it without Pi's loader, so Pi's own packages are missing too. */
function readJavaScript(modules: readonly Module[]): Reading {
	const required = modules.filter(({ optional }) => !optional);
	const [syntaxError] = required.flatMap(({ file, syntaxError }) => (syntaxError ? { ...syntaxError, file } : []));
	const lacks = required.flatMap(({ file, imports }) =>
		imports
			.filter(({ outcome, how, caught }) => /^(missing|host)$/.test(outcome) && how !== "erased" && !caught)
			// Such as Deno's `npm:zod`, which it fetches.
			.filter(({ specifier }) => !specifier.includes(":"))
			.map(({ specifier, line }) => ({
				name: specifier.startsWith(".") ? specifier : packageNameOf(specifier),
				file,
				line,
			})),
	);
	return { syntaxError, lacks };
}

function languageOf(file: string, shebang: string): SkillScript["language"] {
	if (/\.[cm]?[jt]s$/.test(file)) return "javascript";
	if (file.endsWith(".py") || shebang.includes("python")) return "python";
	return /\b(ba)?sh\b/.test(shebang) || (!shebang && file.endsWith(".sh")) ? "shell" : undefined;
}

/** @param readModules Follows the imports from a file. */
export function readSkillScripts(root: string, skill: string, readModules: (path: string) => Module[]): SkillScript[] {
	const text = readText(join(root, skill));
	const commands = codeIn(text).flatMap((code) => code.split(/\r?\n|&&|[|;]/));
	const uses = commands.flatMap((command) => {
		const words = command.match(/[^\s"']+/g)?.filter((word) => !/^(\$|\w+=.*)$/.test(word)) ?? [];
		const isInterpreted = INTERPRETER.test(words[0] === "npx" ? (words[1] ?? "") : (words[0] ?? ""));
		// The skill's folder may be spelt as a placeholder, as in `{baseDir}/run.sh` or `$SKILL_DIR/run.sh`.
		const paths = words.map((word) => posix.join(posix.dirname(skill), word.replace(/^[$<{][^/]*\//, "")));
		const isFile = (path: string): boolean => isWithin(".", path) && isSmallFile(join(root, path));
		const file = (isInterpreted ? paths : paths.slice(0, 1)).find(isFile);
		// A bare name, such as `lib.py`, is a mention. No shell would find it.
		const isDirect = !isInterpreted && words[0]?.includes("/");
		return file && (isInterpreted || isDirect) ? { file, isDirect, command, hasArguments: words.length > 1 } : [];
	});

	return firstOfEach(uses, ({ file }) => file).flatMap(({ file }) => {
		const path = join(root, file);
		const bytes = readFileSync(path);
		const [firstLine = ""] = bytes.toString("utf8", 0, 500).split("\n");
		const shebang = /^\uFEFF?#!/.test(firstLine) ? firstLine : "";
		const language = languageOf(file, shebang);
		const own = uses.filter((use) => use.file === file);
		const isInterpreted = own.some(({ isDirect }) => !isDirect);
		// A path by itself may only name the file: an example to read, or a script that is run another way.
		const direct = own.find((use) => use.isDirect && (use.hasArguments || (shebang !== "" && !isInterpreted)));
		if (
			(!language && !shebang) ||
			(!direct && !isInterpreted && dirname(file) !== posix.join(dirname(skill), "scripts"))
		)
			return [];
		const readers = {
			javascript: () => readJavaScript(readModules(path)),
			python: () => readPython(file, bytes),
			shell: () => readShell(file, bytes),
		};
		return {
			file,
			skill,
			language,
			runAt: direct && lineAt(text, Math.max(text.indexOf(direct.command.trim()), 0)),
			hasShebang: shebang.startsWith("#!"),
			// Windows has no such bit to read.
			isExecutable: process.platform === "win32" || (statSync(path).mode & 0o100) !== 0,
			hasCrlf: firstLine.endsWith("\r"),
			...(language ? readers[language]() : { lacks: [] }),
		};
	});
}

function isSmallFile(path: string): boolean {
	try {
		const stats = statSync(path);
		return stats.isFile() && stats.size <= MAX_BYTES;
	} catch {
		// Any word of a command is tried, and most are no path.
		return false;
	}
}
