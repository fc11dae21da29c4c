/** What providers refuse in a tool's declaration. The doc comment of tool-schema gives the source of each entry. */
import type { Provider } from "../../probe/core/types.ts";
import { isRecord } from "../../targets/manifest.ts";

type Schema = Record<string, unknown>;

/** A schema within a tool's parameters. `path` names the properties that lead to it, and is empty at the root. */
export interface Part {
	readonly schema: Schema;
	readonly path: readonly string[];
	readonly root: Schema;
}

export interface SchemaFault {
	readonly providers: readonly Provider[];
	/** Who refuses it, where that is not the providers' own API. */
	readonly refusedBy?: string;
	/** What is wrong with this part, if anything. */
	find(part: Part): string | false | undefined;
	readonly fix: string;
}

export const JSON_TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
const COMBINERS = ["anyOf", "oneOf", "allOf"];
const NAMED_SCHEMAS = ["properties", "$defs", "definitions"];
const INNER_SCHEMAS = [...COMBINERS, "items", "prefixItems", "additionalProperties"];

/** A schema and all those inside it. Values such as `default` are data, and are left out. */
export function partsOf(root: unknown): Part[] {
	const parts: Part[] = isRecord(root) ? [{ schema: root, path: [], root }] : [];
	for (const part of parts) {
		const { schema, path } = part;
		const add = (inner: unknown, ...name: string[]): void => {
			if (isRecord(inner)) parts.push({ ...part, schema: inner, path: [...path, ...name] });
		};
		for (const key of NAMED_SCHEMAS) for (const [name, inner] of Object.entries(schema[key] ?? {})) add(inner, name);
		for (const inner of Object.values(schema.patternProperties ?? {})) add(inner, "*");
		for (const inner of INNER_SCHEMAS.flatMap((key) => schema[key])) add(inner);
	}
	return parts;
}

function describeRoot(schema: Schema): string | undefined {
	const keyword = [...COMBINERS, "enum", "not"].find((key) => key in schema);
	if (keyword) return `${keyword} at the root`;
	if (schema.type !== "object") return 'no type "object" at the root';
	const isRecordType = !schema.properties && (schema.patternProperties || isRecord(schema.additionalProperties));
	return isRecordType ? "a record at the root, with no properties" : undefined;
}

const isTuple = ({ schema }: Part): boolean => Array.isArray(schema.items);
const TUPLE = {
	find: (part: Part) => isTuple(part) && "a tuple, whose items is an array",
	fix: "Use Type.Array() with minItems and maxItems, or an object with a property for each position.",
};

export const SCHEMA_FAULTS: readonly SchemaFault[] = [
	{
		providers: ["OpenAI"],
		find: ({ schema, root }) => schema === root && describeRoot(schema),
		fix: "Make the root one Type.Object(), with a property for the record, or optional ones for the alternatives.",
	},
	{ providers: ["OpenAI"], ...TUPLE },
	// Anthropic reads a schema as draft 2020-12 unless it declares a dialect.
	{ providers: ["Anthropic"], ...TUPLE, find: (part) => !part.root.$schema && TUPLE.find(part) },
	{
		providers: ["OpenAI"],
		find: ({ schema }) => [schema.type].flat().includes("array") && !("items" in schema) && "an array with no items",
		fix: "Say what the array holds, as in Type.Array(Type.String()).",
	},
	{
		providers: ["Google", "OpenAI"],
		refusedBy: "Gemini behind gateways such as Antigravity, and by Kimi on DashScope",
		find: ({ schema }) => "uniqueItems" in schema && "uniqueItems",
		fix: "Leave uniqueItems out, and drop duplicates in execute.",
	},
	{
		providers: ["Anthropic"],
		find({ schema, root }) {
			const names = schema === root ? Object.keys(schema.properties ?? {}) : [];
			const refused = names.filter((name) => !/^[\w.-]{1,64}$/.test(name)).map((name) => JSON.stringify(name));
			return refused.length > 0 && `a property named ${refused.join(" and one named ")}`;
		},
		fix: "Name each property with 1 to 64 letters, digits, underscores, dots and hyphens.",
	},
];
