import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "shell-quote";
import { packageNameOf } from "../../system/paths.ts";
import { readManifest, runtimeDependencies } from "../../targets/manifest.ts";
import { findInstalled } from "../../targets/pack.ts";
import type { Subject } from "../core/rule.ts";

/** For a checkout with nothing installed: common programs that aren't named like their package. */
const PACKAGE_OF_PROGRAM: Record<string, string> = {
	tsc: "typescript",
	tsgo: "@typescript/native-preview",
	"run-s": "npm-run-all",
	"run-p": "npm-run-all",
	ncc: "@vercel/ncc",
	swc: "@swc/cli",
	babel: "@babel/cli",
	changeset: "@changesets/cli",
};

const PACKAGE_MANAGERS = new Set(["npm", "pnpm", "yarn", "bun"]);
/** A line that asks whether a program is there has allowed for its absence. */
const ASKS_FIRST = new Set(["if", "test", "[", "[[", "command", "which", "type"]);

function tokensOf(line: string): ReturnType<typeof parse> {
	try {
		return parse(line);
	} catch {
		// A substitution that shell-quote can't read. What such a line needs is not known.
		return [];
	}
}

/** The commands whose failure fails a shell line: not `a` in `a || b`, nor in `a; b`. */
function decisiveCommands(line: string): string[][] {
	let commands: string[][] = [[]];
	for (const token of tokensOf(line)) {
		if (typeof token === "string") {
			if (commands.at(-1)?.length === 0 && ASKS_FIRST.has(token)) return [];
			if (commands.at(-1)?.length || !/^\w+=/.test(token)) commands.at(-1)?.push(token);
		} else if ("op" in token && ["||", ";"].includes(token.op)) commands = [[]];
		else if ("op" in token && ["&&", "|"].includes(token.op)) commands.push([]);
	}
	return commands;
}

function programsOf(name: string, origin: string | undefined): string[] {
	const folder = origin && findInstalled(origin, name);
	if (!folder)
		return [
			basename(name),
			...Object.keys(PACKAGE_OF_PROGRAM).filter((program) => PACKAGE_OF_PROGRAM[program] === name),
		];
	const { bin } = readManifest(folder).data;
	return typeof bin === "string" ? [basename(name)] : Object.keys(bin ?? {});
}

/** Which of these scripts can't run without a dev dependency, and the first that each needs. */
export function findDevToolUses(
	{ manifest, origin, root, scriptImports }: Subject,
	names: readonly string[],
): { script: string; tool: string }[] {
	const { scripts = {}, devDependencies = {} } = manifest?.data ?? {};
	const installed = runtimeDependencies(manifest?.data ?? {});
	const devOnly = Object.keys(devDependencies).filter((name) => !(name in installed) && !name.startsWith("@types/"));

	function toolOf([program = "", ...args]: string[], trail: string[]): string | undefined {
		if (program === "node") {
			const imported = args.flatMap((arg) => scriptImports.get(arg) ?? [arg.replace(/^--\w+=/, "")]);
			return imported.map(packageNameOf).find((name) => devOnly.includes(name) && !existsSync(join(root, name)));
		}
		if (!PACKAGE_MANAGERS.has(program))
			return devOnly.find((name) => programsOf(name, origin).includes(basename(program)));
		const [first = "", ...rest] = args.filter((arg) => !/^(-|run$|run-script$)/.test(arg));
		if (Object.hasOwn(scripts, first))
			return [`pre${first}`, first, `post${first}`].map((name) => neededBy(name, trail)).find(Boolean);
		// `npm exec` downloads what is missing, as npx does.
		return program === "npm" ? undefined : toolOf(first === "exec" ? rest : [first, ...rest], trail);
	}

	function neededBy(script: string, trail: string[]): string | undefined {
		const commands = trail.includes(script) ? [] : decisiveCommands(scripts[script] ?? "");
		return commands.map((command) => toolOf(command, [...trail, script])).find(Boolean);
	}

	return names.flatMap((script) => {
		const tool = neededBy(script, []);
		return tool ? [{ script, tool }] : [];
	});
}
