import { existsSync, globSync } from "node:fs";
import { join, posix } from "node:path";
import type { SkillScript } from "../../inspect/skill-scripts.ts";
import { firstOfEach } from "../../system/lists.ts";
import { readText } from "../../system/text.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { fixForUnpublished } from "../core/unpublished.ts";

const INSTALLS = {
	javascript: /\b(npm|pnpm|yarn|bun) (i|install|ci|add)\b/,
	python: /\b(pip[3x]?|uv|poetry|conda)\b.*(\binstall|\badd|\bsync|--with)\b/,
};

function checkStart({ file, skill, language, runAt, hasShebang, isExecutable, hasCrlf }: SkillScript): Problem[] {
	const problems: Problem[] = [];
	if (hasCrlf && (language === "shell" || (runAt && hasShebang))) {
		const message = "This script has Windows line ends, so on Linux and macOS it fails with an error about \\r.";
		problems.push({ message, fix: "Save it with LF, and keep it so with eol=lf in .gitattributes.", file, line: 1 });
	}
	if (runAt && !hasShebang && language !== "shell") {
		const message = `The skill runs ${file} by itself, and the file doesn't start with #!, so a shell tries to run it.`;
		problems.push({ message, fix: "Put its interpreter in front of it.", file: skill, line: runAt });
	} else if (runAt && !isExecutable) {
		const message = `The skill runs ${file}, which is not executable, so the model gets "Permission denied".`;
		const fix = `Run chmod +x on it and commit that, or put its interpreter in front of it.`;
		problems.push({ message, fix, file: skill, line: runAt });
	}
	return problems;
}

/** Whether the skill says how to get a package. One of Python's often has another name than its module. */
function isProvidedFor({ root }: Subject, { skill, file, language }: SkillScript, name: string): boolean {
	const instructions = readText(join(root, skill));
	const folders = [...new Set([posix.dirname(skill), posix.dirname(file)])].map((folder) => join(root, folder));
	const has = (pattern: string): boolean => folders.some((cwd) => globSync(pattern, { cwd }).length > 0);
	if (language === "python") {
		const declares = /^# \/\/\/ script/m.test(readText(join(root, file))) || has("{requirements*.txt,pyproject.toml}");
		return declares || has(`**/${name}{.py,/}`) || INSTALLS.python.test(instructions) || instructions.includes(name);
	}
	const manifests = folders.map((folder) => join(folder, "package.json")).filter(existsSync);
	const texts = [instructions, ...manifests.map(readText)];
	return INSTALLS.javascript.test(instructions) && texts.some((text) => text.includes(name));
}

function checkOwnImports(subject: Subject, { lacks }: SkillScript): Problem[] {
	return lacks
		.filter(({ name }) => name.startsWith("."))
		.map(({ name, file, line }) => ({
			message: `This script imports ${name}, a file that users don't get.`,
			fix: fixForUnpublished(subject, posix.join(posix.dirname(file), name)),
			file,
			line,
		}));
}

/** One step of installing mends all the scripts of a skill that are in one language, so they are one finding. */
function checkPackages(subject: Subject, scripts: readonly SkillScript[]): Problem[] {
	const { skill, language } = scripts[0] as SkillScript;
	const lacks = scripts.flatMap((script) =>
		script.lacks.filter(({ name }) => !name.startsWith(".") && !isProvidedFor(subject, script, name)),
	);
	const distinct = firstOfEach(lacks, ({ name }) => name);
	const names = distinct.map(({ name }) => name).join(", ");
	const declare =
		language === "python"
			? "Declare that in the script (PEP 723) and run it with uv"
			: "Add that to the package's dependencies";
	return distinct.map(({ name, file, line }) => ({
		message: `The scripts of ${skill} import ${names}, which nothing installs for users.`,
		fix: `${declare}, or say in the skill how to install it.`,
		cause: `the import of ${name} by a script of ${skill}`,
		file,
		line,
	}));
}

function checkSyntax({ syntaxError }: SkillScript): Problem[] {
	if (!syntaxError) return [];
	const { message, ...place } = syntaxError;
	return [{ message: `This script can't be parsed: ${message}.`, fix: "Correct the syntax.", ...place }];
}

/**
 * A script that SKILL.md tells the model to run fails for users. It has Windows line ends, isn't executable, has a
 * syntax error, or imports what neither the package nor the skill's instructions install. Shell scripts are read by
 * `bash -n`, and Python by `python3` from 3.10 on, where those are on your `PATH`. No script is run.
 * Fix: correct what the finding names. With an interpreter in front, as in `node scripts/run.js`, no run bit is needed.
 */
export const skillScript = defineRule({
	id: "skill-script",
	severity: "warning",
	check(subject) {
		const { skillScripts } = subject;
		const groups = Map.groupBy(skillScripts, ({ skill, language }) => `${skill} ${language}`);
		const problems = skillScripts.flatMap((script) => [
			...checkStart(script),
			...checkSyntax(script),
			...checkOwnImports(subject, script),
		]);
		return [
			// Several scripts may lead to one faulty file.
			...firstOfEach(problems, ({ file, line, message }) => `${file}:${line} ${message}`),
			...[...groups.values()].flatMap((scripts) => checkPackages(subject, scripts)),
		];
	},
});
