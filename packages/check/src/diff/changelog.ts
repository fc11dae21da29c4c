/** The entries of Pi's changelog that name something which a package uses. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { nameOf, parseModule, textOf } from "@pi-testkit/harness/source";
import { lexer, type Tokens } from "marked";
import type { Companion } from "../rules/core/rule.ts";
import { readText } from "../system/text.ts";
import type { ChangelogEntry } from "./types.ts";

/** A name of two words, such as `setStatus` or `tool_call`. A single word could stand for anything. */
const DISTINCTIVE = /^[A-Za-z][a-z\d]+([A-Z]|_[a-z])\w*$/;
const compare = (a: string, b: string): number => a.localeCompare(b, "en", { numeric: true });

/** Its imports from Pi, the members and events that it names, and the built-in tools that it looks for. */
function namesUsed({ modules, root, builtIn }: Companion): Set<string> {
	const tools = builtIn.filter(({ kind }) => kind === "tool").map(({ name }) => name);
	const readable = modules.filter(
		({ file, syntaxError, isTooLarge }) => !syntaxError && !isTooLarge && /s$/.test(file),
	);
	const names = readable.flatMap(({ file, imports }) =>
		parseModule(readText(join(root, file)), file).nodes.flatMap((node) => {
			if (node.type === "ImportDeclaration") {
				const isPis = imports.some(({ specifier, outcome }) => specifier === node.source.value && outcome === "host");
				return isPis ? node.specifiers.flatMap((one) => ("imported" in one && nameOf(one.imported)) || []) : [];
			}
			const isMember = node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
			const name = (isMember ? nameOf(node) : node.type === "ObjectProperty" ? nameOf(node.key) : textOf(node)) ?? "";
			if (node.type === "StringLiteral" && tools.includes(name)) return name;
			return [...(DISTINCTIVE.test(name) ? [name] : []), ...(isMember ? [`${nameOf(node.object)}.${name}`] : [])];
		}),
	);
	return new Set(names);
}

/** For `ctx.ui.select(title)`: `ctx`, `ui`, `select` and `ui.select`. Not `ctx.ui`, which every package uses. */
function namesIn(entry: string): string[] {
	const chains = Array.from(
		entry.matchAll(/`([\w.]+)(?:\([^`]*\))?`|`[^`]*`/g),
		([, chain]) => chain?.split(".") ?? [],
	);
	return chains.flatMap((parts) => [...parts, parts.slice(-2).join(".")]);
}

/** Those after the older of the two Pis, up to the newer. Breaking changes come first. */
export function readChangelog(...sides: [Companion, Companion]): ChangelogEntry[] {
	const [older, newer] = sides.sort((a, b) => compare(a.host.version, b.host.version));
	const path = join(newer.host.folder, "CHANGELOG.md");
	if (!existsSync(path)) return [];
	const used = namesUsed(newer);
	const entries: ChangelogEntry[] = [];
	const [since = ""] = readText(path).split(`\n## [${older.host.version}]`);
	let [version, section] = ["", ""];
	for (const token of lexer(since)) {
		if (token.type === "heading" && token.depth === 2) version = /\d[\w.-]+/.exec(token.text)?.[0] ?? "";
		else if (token.type === "heading") section = token.text;
		// The features at the head of a release are in its other sections too.
		if (token.type !== "list" || compare(version, older.host.version) <= 0 || section === "New Features") continue;
		for (const item of (token as Tokens.List).items) {
			const names = [...new Set(namesIn(item.text))].filter((name) => used.has(name));
			const text = item.text.replace(/ \(\[#\d+\].*/s, "").replace(/\[([^\]]*)\]\([^)]*\)/g, "$1");
			if (names.length > 0) entries.push({ version, section, names, text });
		}
	}
	const rankOf = (entry: ChangelogEntry): number =>
		[/breaking/i, /removed|deprecated/i, /changed/i, /fixed/i, /^/].findIndex((kind) => kind.test(entry.section));
	return entries.sort((a, b) => rankOf(a) - rankOf(b));
}
