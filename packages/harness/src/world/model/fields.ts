/** Checks the options of the functions that make steps. */
import { isPlainObject } from "../../core/values/snapshot.ts";
import { listOf, show } from "../../core/values/text.ts";

type Field = [accepts: (value: unknown) => boolean, expected: string];

const TOKENS = ["input", "output", "cacheRead", "cacheWrite"];

const isText = (value: unknown): boolean => typeof value === "string";
const isUsage = (value: unknown): boolean =>
	isPlainObject(value) &&
	Object.entries(value).every(
		([kind, count]) => TOKENS.includes(kind) && Number.isInteger(count) && Number(count) >= 0,
	);

export const ID: Field = [(value) => isText(value) && value !== "", "a string that isn't empty"];

export const EXTRAS: Record<string, Field> = {
	thinking: [isText, "a string"],
	usage: [isUsage, `an object of whole numbers for any of ${listOf(TOKENS)}`],
	stopReason: [
		(value) => ["stop", "length", "toolUse"].includes(value as string),
		'"stop", "length" or "toolUse" (for a failure, use modelError())',
	],
};

export const RESPONSE: Record<string, Field> = {
	body: [(value) => isText(value) || typeof value === "object", "a string, or an object to send as JSON"],
	headers: [(value) => isPlainObject(value) && Object.values(value).every(isText), "an object of strings"],
};

/** Returns the options without those that are undefined. */
export function checkFields<Options extends object>(
	maker: string,
	options: Options,
	fields: Record<string, Field>,
): Options {
	const known = listOf(Object.keys(fields));
	if (!isPlainObject(options)) throw new TypeError(`${maker}() takes { ${known} } last, not ${show(options)}.`);
	const given = Object.entries(options).filter(([, value]) => value !== undefined);
	for (const [name, value] of given) {
		if (!Object.hasOwn(fields, name))
			throw new TypeError(`${maker}() has no option ${show(name)}.\nOptions: ${known}.`);
		const [accepts, expected] = fields[name] as Field;
		if (!accepts(value)) throw new TypeError(`The ${name} of ${maker}() must be ${expected}, not ${show(value)}.`);
	}
	return Object.fromEntries(given) as Options;
}
