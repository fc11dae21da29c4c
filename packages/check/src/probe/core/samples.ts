/** Values that fit a JSON schema. */
import { isRecord } from "../../targets/manifest.ts";

/** Longer than any terminal, and twice as wide as it is long in places. */
export const WIDE_TEXT = "日本語のテキストと絵文字 🚀 and some plain words ".repeat(6).trim();

/** What the model asks a tool to run. */
export const MODEL_COMMAND = "sample-job --watch";

const MAX_DEPTH = 4;

type Schema = Record<string, unknown>;

export interface Style {
	/** Objects at this depth are still empty, as while the model writes them. */
	readonly depth?: number;
	readonly onlyRequired?: boolean;
	/** Which of an enum's values or a union's members to take. It wraps around. */
	readonly choice?: number;
	/** The value of a string, given the name of its property. */
	text?(name: string): string;
}

const BY_NAME: [RegExp, string][] = [
	[/(url|uri|link|endpoint)s?$/i, "https://example.test/page"],
	[/(dir|directory|folder|cwd|root)s?$/i, "."],
	[/(path|file|filename)s?$/i, "notes.txt"],
	[/(command|cmd|script)s?$/i, MODEL_COMMAND],
];

/** Text that a tool can work with where its name says what it is, and otherwise `other`. */
export function fitting(other: string): (name: string) => string {
	return (name) => BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? other;
}

function fitLength(text: string, { minLength = 0, maxLength }: Schema): string {
	return [...text.padEnd(Number(minLength), "x")].slice(0, maxLength as number | undefined).join("");
}

/** @param definitions What a `$ref` may name, by the last part of its path. Each is followed once on the way down. */
function sample(schema: unknown, name: string, style: Required<Style>, definitions: Schema): unknown {
	if (!isRecord(schema)) return style.text(name);
	const known: Schema = Object.assign({}, definitions, schema.definitions, schema.$defs);
	const inner = (part: unknown): unknown => sample(part, name, style, known);
	const pick = (choices: unknown[]): unknown => choices[style.choice % choices.length];
	if (typeof schema.$ref === "string") {
		const { [schema.$ref.replace(/.*\//, "")]: named, ...others } = known;
		return named && sample(named, name, style, others);
	}
	if ("const" in schema) return schema.const;
	if (Array.isArray(schema.enum)) return pick(schema.enum);
	if (Array.isArray(schema.allOf)) {
		const parts = schema.allOf.map(inner);
		return parts.every(isRecord) ? Object.assign({}, ...parts) : parts[0];
	}
	const choices = schema.anyOf ?? schema.oneOf;
	if (Array.isArray(choices)) return inner(pick(choices));
	switch ([schema.type].flat()[0]) {
		case "object": {
			const all = style.depth > 0 && isRecord(schema.properties) ? Object.entries(schema.properties) : [];
			const wanted = all.filter(([key]) => !style.onlyRequired || [schema.required].flat().includes(key));
			const below = { ...style, depth: style.depth - 1 };
			return Object.fromEntries(wanted.map(([key, property]) => [key, sample(property, key, below, known)]));
		}
		case "array": {
			// A tuple has a schema for each of its items.
			const items = schema.prefixItems ?? schema.items;
			const each = Array.isArray(items) ? items : Array(Math.min(Number(schema.minItems) || 1, 20)).fill(items);
			return each.map(inner).filter((item) => item !== undefined);
		}
		case "number":
		case "integer":
			return Math.min(
				Math.max(1, Number(schema.minimum ?? 1), Number(schema.exclusiveMinimum ?? 0) + 1),
				Number(schema.maximum ?? Infinity),
			);
		case "boolean":
			return style.choice % 2 === 0;
		case "null":
			return null;
		default:
			return fitLength(style.text(schema.format === "uri" ? "url" : name), schema);
	}
}

export function sampleOf(schema: unknown, style: Style = {}): unknown {
	const { depth = MAX_DEPTH, onlyRequired = false, choice = 0, text = () => WIDE_TEXT } = style;
	return sample(schema, "", { depth, onlyRequired, choice, text }, {});
}

/** A tool's arguments, which are an object whatever its schema says. */
export function argumentsOf(schema: unknown, style?: Style): Record<string, unknown> {
	const value = sampleOf(schema, style);
	return isRecord(value) ? value : {};
}

/** How many values of `choice` it takes to reach every value of every enum and union. */
export function countChoices(schema: unknown, depth = MAX_DEPTH * 2): number {
	if (typeof schema !== "object" || schema === null || depth === 0) return 1;
	const { enum: values, anyOf, oneOf } = schema as Schema;
	const own = [values, anyOf, oneOf].find(Array.isArray)?.length ?? 1;
	return Math.max(own, ...Object.values(schema).map((part) => countChoices(part, depth - 1)));
}
