import { isRecord } from "../targets/manifest.ts";

/** Longer than any terminal, and twice as wide as it is long in places. */
export const WIDE_TEXT = "日本語のテキストと絵文字 🚀 and some plain words ".repeat(6).trim();

const MAX_DEPTH = 4;

type Schema = Record<string, unknown>;

/** @param definitions What a `$ref` may name, by the last part of its path. Each is followed once on the way down. */
function sample(schema: unknown, levels: number, definitions: Schema): unknown {
	if (!isRecord(schema)) return WIDE_TEXT;
	const known: Schema = Object.assign({}, definitions, schema.definitions, schema.$defs);
	const inner = (part: unknown): unknown => sample(part, levels, known);
	if (typeof schema.$ref === "string") {
		const { [schema.$ref.replace(/.*\//, "")]: named, ...others } = known;
		return named && sample(named, levels, others);
	}
	if ("const" in schema) return schema.const;
	if (Array.isArray(schema.enum)) return schema.enum[0];
	if (Array.isArray(schema.allOf)) {
		const parts = schema.allOf.map(inner);
		return parts.every(isRecord) ? Object.assign({}, ...parts) : parts[0];
	}
	const choices = schema.anyOf ?? schema.oneOf;
	if (Array.isArray(choices)) return inner(choices[0]);
	switch ([schema.type].flat()[0]) {
		case "object": {
			const properties = levels > 0 && isRecord(schema.properties) ? Object.entries(schema.properties) : [];
			return Object.fromEntries(properties.map(([name, property]) => [name, sample(property, levels - 1, known)]));
		}
		case "array": {
			// A tuple has a schema for each of its items.
			const items = [schema.prefixItems ?? schema.items].flat();
			return items.map(inner).filter((item) => item !== undefined);
		}
		case "number":
		case "integer":
			return schema.minimum ?? 1;
		case "boolean":
			return true;
		case "null":
			return null;
		default:
			return WIDE_TEXT;
	}
}

/** A value that fits a JSON schema. Objects at depth `cutAt` are still empty, as while the model writes them. */
export function sampleOf(schema: unknown, cutAt = MAX_DEPTH): unknown {
	return sample(schema, cutAt, {});
}
