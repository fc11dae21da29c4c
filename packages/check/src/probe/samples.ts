import { isRecord } from "../targets/manifest.ts";

/** Longer than any terminal, and twice as wide as it is long in places. */
export const WIDE_TEXT = "日本語のテキストと絵文字 🚀 and some plain words ".repeat(6).trim();

const MAX_DEPTH = 4;

/** A value that fits a JSON schema. Objects at depth `cutAt` are still empty, as while the model writes them. */
export function sampleOf(schema: unknown, cutAt = MAX_DEPTH, depth = 0): unknown {
	if (!isRecord(schema)) return WIDE_TEXT;
	if ("const" in schema) return schema.const;
	if (Array.isArray(schema.enum)) return schema.enum[0];
	const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
	if (Array.isArray(choices)) return sampleOf(choices[0], cutAt, depth);
	switch ([schema.type].flat()[0]) {
		case "object": {
			const properties = depth < cutAt && isRecord(schema.properties) ? Object.entries(schema.properties) : [];
			return Object.fromEntries(properties.map(([name, property]) => [name, sampleOf(property, cutAt, depth + 1)]));
		}
		case "array":
			return [sampleOf(schema.items, cutAt, depth)];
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
