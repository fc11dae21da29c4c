/** Finds what a text itself marks as a secret. The text may be a URL, a command line, a config, code or prose. */
import { findFormats, type Span } from "./formats.ts";
import { isSecret, type Level, LIKELY, levelOf, looksRandom, MAYBE, NONE, SURE } from "./names.ts";

/** A name and what joins it to its value: `key=`, `"key": `, `key = ` or `--key `. */
const NAMED =
	/(?<![\w.$-])(?<name>-{0,2}[a-z_][\w.-]{0,63})(?<joint>(?:\\*["']\]? *)?:(?!:|\/\/) *|(?:\\*["']\])? *=(?![=>]) *|(?<=--[\w-]+) +)/gi;
/** The quotes have backslashes where JSON is itself in a string. One that was cut short has no end. */
const QUOTED = /(\\*["'`])(?![\s,;)\]}]|\+[\w.]+\+)(.*?)(?:(?<!\\)\1|$)/dmy;
const BARE = /()([^\s&"'`\\]*[^\s&"'`\\,;)])/dy;
const REST_OF_HEADER = /()([^\r\n"'`\\]+)/dy;
const HEADER = /^(authorization|cookie|[a-z]+(-[a-z]+)+)$/i;
const EXPRESSION = /^[-{<!/]|[([]/;
const IDENTIFIER = /^[a-z_$][a-z_$.?!]*$/i;

/** The first group of each is a secret, if `isOne` agrees. */
const PLACES: [pattern: RegExp, isOne: (value: string) => boolean][] = [
	[/\/\/([^\s/?#@"']+)@/dg, (user) => isSecret(user.includes(":") ? SURE : MAYBE, user.replace(/^[^:]*:/, ""))],
	[/\b(?:Bearer|Basic) ([\w~+/=-]+(?:\.[\w~+/=-]+)*)/dg, (token) => /\d|[=_]/.test(token) || looksRandom(token)],
	[/\bcurl\b[^\n]{0,400}? (?:-u|--user) ["']?[^\s:]+:([^\s"']+)/dg, (password) => isSecret(SURE, password)],
	[/\/\/[^\s"']{0,100}hooks?\b[^\s"'?]{0,200}\/([\w-]{16,})(?![\w./-])/dg, looksRandom],
];

function valueAt(text: string, at: number, pattern: RegExp): Span | undefined {
	pattern.lastIndex = at;
	return pattern.exec(text)?.indices?.[2];
}

/** A value without quotes may be a variable or a type, so where it stands says how far its name can be trusted. */
function levelOfBare(text: string, named: RegExpExecArray, [start, end]: Span, level: Level, isConfig: boolean): Level {
	const { name = "", joint = "" } = named.groups ?? {};
	const value = text.slice(start, end);
	const before = text.slice(Math.max(0, named.index - 40), named.index);
	if (isConfig) return level;
	if (EXPRESSION.test(value) && !looksRandom(value.replace(/[([].*/, ""))) return NONE;
	if (joint === "=" && (/[?&]$/.test(before) || text[end] === "&")) return SURE;
	if (joint === "=" && /^(--|-?[A-Z\d_]+$)/.test(name)) return level;
	const isWholeLine = /(^|\n)[-+\s]*$/.test(before) && /^(\r?\n|$)/.test(text.slice(end, end + 2));
	const limit = !IDENTIFIER.test(value) && (joint === "=" || name.startsWith("--") || isWholeLine) ? LIKELY : MAYBE;
	return Math.min(level, limit);
}

export interface Clues {
	/** The text is that of a file of settings, in which no value is a variable. */
	readonly isConfig?: boolean;
	/** The values that are known to be secrets under a name, although the name doesn't say so. */
	readonly byName?: ReadonlyMap<string, ReadonlySet<string>>;
}

function findNamed(text: string, named: RegExpExecArray, { isConfig = false, byName }: Clues): Span | undefined {
	const { name = "", joint = "" } = named.groups ?? {};
	// Capitals say more of a variable, as in `ACME_KEY=x`, than of a constant, as in `STATUS_KEY = "x"`.
	const said = levelOf(joint === "=" || isConfig ? name : name.replace(/^[A-Z\d_]+$/, name.toLowerCase()));
	const level = joint === "=" && /^(sig|.*signature)$/i.test(name) ? MAYBE : said;
	if (level === NONE && !byName?.has(name)) return undefined;
	const at = named.index + named[0].length;
	const quoted = valueAt(text, at, QUOTED);
	const isHeader =
		!quoted && joint.startsWith(":") && HEADER.test(name) && /^["'\n]?$/.test(text.charAt(named.index - 1));
	const span = quoted ?? valueAt(text, at, isHeader ? REST_OF_HEADER : BARE);
	if (!span) return undefined;
	const value = text.slice(...span);
	const placed = quoted || isHeader || level === NONE ? level : levelOfBare(text, named, span, level, isConfig);
	return byName?.get(name)?.has(value) || isSecret(placed, withoutScheme(value)) ? span : undefined;
}

/** The token of `Bearer <token>`. */
export const withoutScheme = (value: string): string => value.replace(/^(Bearer|Basic|Token|Bot|Key) +/i, "");

export function findSecrets(text: string, clues: Clues = {}): Span[] {
	const named = [...text.matchAll(NAMED)].map((match) => findNamed(text, match, clues));
	const placed = PLACES.flatMap(([pattern, isOne]) =>
		[...text.matchAll(pattern)].map(({ 1: value = "", indices }) => (isOne(value) ? indices?.[1] : undefined)),
	);
	return [...named, ...placed, ...findFormats(text)].filter((span) => span !== undefined);
}
