/** Checks what a test gives the kit against JSON Schemas, with TypeBox. */
import { Check, Compile, type XSchema } from "typebox/schema";
import { isPlainObject } from "./snapshot.ts";
import { listOf, show } from "./text.ts";

/** `description` ends the sentence "x must be …". */
export interface OptionSchema {
	readonly description: string;
	readonly [keyword: string]: unknown;
}

/** A schema for each member, so that one which is added to the type doesn't compile without. */
export type OptionSchemas<Options> = Record<keyof Options, OptionSchema>;

/** For what JSON has no word, such as a URL. */
export const satisfying = (check: (value: unknown) => boolean) => ({ "~refine": [{ check, error: () => "" }] });

/** A plain object of such values. JSON Schema alone would take a `Map` or `Headers`, and see nothing in it. */
export const recordOf = (values: XSchema) => ({ ...satisfying(isPlainObject), additionalProperties: values });

/** A plain object with any of these members, and no others. */
export const shape = (properties: Record<string, XSchema>) => ({ ...recordOf(false), properties });

export const TEXT = { type: "string", description: "a string" };
export const TEXTS = { ...recordOf(TEXT), description: "an object of strings" };
export const BOOLEAN = { type: "boolean", description: "true or false" };
export const COUNT = { type: "integer", minimum: 1, description: "a positive whole number" };

export function oneOf(...choices: readonly (string | boolean)[]): OptionSchema {
	const shown = choices.map(show);
	return { enum: choices, description: `${shown.slice(0, -1).join(", ")} or ${shown.at(-1)}` };
}

export const fits = (schema: XSchema, value: unknown): boolean => Check(schema, value);

/** Every test passes the same options again, and a compiled check is many times faster. */
const compiled = new WeakMap<OptionSchema, { Check(value: unknown): boolean }>();

function fitsOption(schema: OptionSchema, value: unknown): boolean {
	const validator = compiled.get(schema) ?? Compile(schema);
	compiled.set(schema, validator);
	return validator.Check(value);
}

/**
 * Throws a TypeError that names the wrong option and what it takes. Returns the options without those that are undefined.
 * @param owner Such as `say()`.
 */
export function checkAgainst<Options extends object>(
	owner: string,
	options: Options,
	schemas: Record<string, OptionSchema>,
): Options {
	const known = listOf(Object.keys(schemas));
	if (!isPlainObject(options)) throw new TypeError(`${owner} takes { ${known} } last, not ${show(options)}.`);
	for (const [name, value] of Object.entries(options)) {
		const schema = Object.hasOwn(schemas, name) && schemas[name];
		if (!schema) throw new TypeError(`${owner} has no option ${show(name)}.\nOptions: ${known}.`);
		if (value !== undefined && !fitsOption(schema, value))
			throw new TypeError(`For ${owner}, the option ${name} must be ${schema.description}, not ${show(value)}.`);
	}
	return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;
}
