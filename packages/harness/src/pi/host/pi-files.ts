/**
 * Reads what Pi lists nowhere but in its source: its events, their members, and the imports that its loader maps.
 * Layout, comments and the names of parameters don't matter, and an answer that lacks what every Pi has is refused.
 * Babel would add a tenth to the time of a first test, and these few declarations need only tokens and brackets.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CONTRACT, misfit } from "./contract.ts";
import type { InstalledPackage } from "./locate.ts";

/** A word, a sign, a string in double quotes, or a pair of brackets as the opening one followed by its contents. */
type Token = string | Token[];

const TOKENS = /\/\*[\s\S]*?\*\/|\/\/.*|(["'`])((?:\\.|(?!\1)[^\\])*)\1|([\w$]+|=>|\S)/g;

function tokenize(source: string): Token[] {
	const open: Token[][] = [];
	let tokens: Token[] = [];
	for (const [, quote, text, token] of source.matchAll(TOKENS)) {
		if (quote) tokens.push(`"${text}"`);
		else if (!token) continue;
		else if ("([{<".includes(token)) {
			const group = [token];
			tokens.push(group);
			open.push(tokens);
			tokens = group;
		} else if (")]}>".includes(token)) tokens = open.pop() ?? tokens;
		else tokens.push(token);
	}
	return open[0] ?? tokens;
}

function readTokens(pi: InstalledPackage, file: string): Token[] {
	try {
		return tokenize(readFileSync(join(pi.folder, file), "utf8"));
	} catch (cause) {
		throw misfit(pi, file, cause);
	}
}

const isGroup = (token: Token | undefined, bracket: string): token is Token[] =>
	Array.isArray(token) && token[0] === bracket;

/** The value of a string literal. */
const textOf = (token: Token | undefined): string | undefined =>
	typeof token === "string" && token.startsWith('"') ? token.slice(1, -1) : undefined;

/** The members of an interface or an object: the tokens of each, by its name. Overloads share a name. */
function membersOf([, ...tokens]: Token[]): [name: string, rest: Token[]][] {
	const members: Token[][] = [[]];
	for (const token of tokens) {
		if (token === ";" || token === ",") members.push([]);
		else if (token !== "readonly") members.at(-1)?.push(token);
	}
	return members.flatMap(([name, ...rest]) => (typeof name === "string" ? [[textOf(name) ?? name, rest]] : []));
}

/** The members of each interface, with those that it inherits from others of the same file. */
function interfacesOf(tokens: Token[]): Map<string, ReturnType<typeof membersOf>> {
	const declared = new Map<Token | undefined, { bases: Token[]; body: Token[] }>();
	for (let at = tokens.indexOf("interface"); at >= 0; at = tokens.indexOf("interface", at + 1)) {
		const end = tokens.findIndex((token, index) => index > at && isGroup(token, "{"));
		if (end > 0) declared.set(tokens[at + 1], { bases: tokens.slice(at + 2, end), body: tokens[end] as Token[] });
	}
	function withInherited(name: Token | undefined): ReturnType<typeof membersOf> {
		const found = declared.get(name);
		return found ? [...found.bases.flatMap(withInherited), ...membersOf(found.body)] : [];
	}
	return new Map([...declared.keys()].map((name) => [String(name), withInherited(name)]));
}

export interface Declarations {
	/** The names that `pi.on` has an overload for. */
	readonly eventNames: readonly string[];
	/** The members that each event may have. An event that is declared in another file has no entry. */
	readonly eventMembers: ReadonlyMap<string, ReadonlySet<string>>;
	/** The members of a tool's definition. */
	readonly toolMembers: readonly string[];
}

export function readDeclarations(pi: InstalledPackage): Declarations {
	const file = CONTRACT.parsed.types;
	const interfaces = interfacesOf(readTokens(pi, file));

	const eventNames = (interfaces.get("ExtensionAPI") ?? []).flatMap(([name, rest]) => {
		// The parameters of `on(event: "tool_call", handler: …)` are `(`, `event`, `:`, `"tool_call"` and so on.
		const parameters = name === "on" ? rest.find((token) => isGroup(token, "(")) : undefined;
		return textOf(parameters?.[3]) ?? [];
	});

	const eventMembers = new Map<string, Set<string>>();
	for (const members of interfaces.values()) {
		const event = textOf(members.findLast(([name]) => name === "type")?.[1][1]);
		if (event) eventMembers.set(event, new Set([...(eventMembers.get(event) ?? []), ...members.map(([name]) => name)]));
	}

	const toolMembers = (interfaces.get("ToolDefinition") ?? []).map(([name]) => name);

	const unknown = ["session_start", "tool_call"].find((name) => !eventNames.includes(name));
	if (unknown) throw misfit(pi, `ExtensionAPI.on("${unknown}") in ${file}`);
	if (!eventMembers.get("tool_call")?.has("toolCallId")) throw misfit(pi, `toolCallId of a tool_call in ${file}`);
	if (!toolMembers.includes("execute")) throw misfit(pi, `ToolDefinition.execute in ${file}`);
	return { eventNames, eventMembers, toolMembers };
}

/**
 * The imports that Pi's loader maps, without importing Pi: for each specifier, the one that stands for it when it is
 * imported from `importer`.
 */
export function readImportMap(pi: InstalledPackage): { importer: string; targets: Map<string, string> } {
	const file = CONTRACT.parsed.importMap;
	const tokens = readTokens(pi, file);
	// Each module comes from `import * as name from "specifier"`.
	const specifierOf = (name: Token | undefined): string | undefined =>
		textOf(tokens.find((_, at) => tokens[at - 1] === "from" && tokens[at - 2] === name));
	const table = tokens[tokens.indexOf("VIRTUAL_MODULES") + 2];
	const targets = new Map<string, string>();
	for (const [specifier, [, name = specifier]] of isGroup(table, "{") ? membersOf(table) : []) {
		const target = specifierOf(name);
		if (!target) throw misfit(pi, `import for "${specifier}" in ${file}`);
		targets.set(specifier, target);
	}
	if (!targets.has("typebox")) throw misfit(pi, `VIRTUAL_MODULES.typebox in ${file}`);
	return { importer: join(pi.folder, file), targets };
}
