/** What providers refuse in the declaration of a tool, and with it every request. */
import { show } from "../../../core/values/text.ts";
import type { RequestRule } from "./rule.ts";

type Schema = Record<string, unknown>;

/** A schema within a tool's parameters. `path` names the properties that lead to it, and is empty at the root. */
interface Subschema {
	readonly schema: Schema;
	readonly path: readonly string[];
	readonly root: Schema;
}

const JSON_TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
const COMBINERS = ["anyOf", "oneOf", "allOf"];
const NAMED_SCHEMAS = ["properties", "$defs", "definitions"];
const INNER_SCHEMAS = [...COMBINERS, "items", "prefixItems", "additionalProperties"];

const isSchema = (value: unknown): value is Schema =>
	typeof value === "object" && value !== null && !Array.isArray(value);

/** A schema and all those inside it. Values such as `default` are data, and are left out. */
function subschemasOf(root: unknown): Subschema[] {
	if (!isSchema(root)) return [];
	const found = new Map<Schema, Subschema>([[root, { schema: root, path: [], root }]]);
	for (const { schema, path } of found.values()) {
		const add = (inner: unknown, ...name: string[]): void => {
			if (isSchema(inner) && !found.has(inner)) found.set(inner, { schema: inner, path: [...path, ...name], root });
		};
		for (const key of NAMED_SCHEMAS) for (const [name, inner] of Object.entries(schema[key] ?? {})) add(inner, name);
		for (const inner of Object.values(schema.patternProperties ?? {})) add(inner, "*");
		for (const inner of INNER_SCHEMAS.flatMap((key) => schema[key])) add(inner);
	}
	return [...found.values()];
}

/** Each rule reads the same subschemas. */
const walked = new WeakMap<object, Subschema[]>();

function inSchemas(describe: (part: Subschema) => string | false | undefined): Pick<RequestRule, "rule" | "find"> {
	const find: RequestRule["find"] = ({ tools }) =>
		tools.flatMap((tool) => {
			if (!walked.has(tool)) walked.set(tool, subschemasOf(tool.schema));
			const part = walked.get(tool)?.find(describe);
			if (!part) return [];
			const place = part.path.length > 0 ? ` at ${part.path.join(".")}` : "";
			return { what: `the tool ${tool.name}, whose parameters have ${describe(part)}${place}`, tool: tool.name };
		});
	return { rule: "tool-schema", find };
}

function namesLike(pattern: RegExp): Omit<RequestRule, "providers"> {
	return {
		rule: "tool-name",
		find: ({ tools }) =>
			tools.flatMap(({ name }) => (pattern.test(name) ? [] : { what: `a tool named ${show(name)}`, tool: name })),
		fix: "Use 1 to 64 letters, digits, underscores and hyphens, and start with a letter or an underscore.",
	};
}

function describeRoot({ schema, root }: Subschema): string | undefined {
	// `{}` declares no parameters.
	if (schema !== root || Object.keys(schema).length === 0) return undefined;
	const keyword = [...COMBINERS, "enum", "not"].find((key) => key in schema);
	if (keyword) return `${keyword} at the root`;
	if (schema.type !== "object") return 'no type "object" at the root';
	const isRecord = !schema.properties && (schema.patternProperties || isSchema(schema.additionalProperties));
	return isRecord ? "a record at the root, with no properties" : undefined;
}

function describeKeys({ schema, root }: Subschema): string | false {
	const refused = Object.keys((schema === root && schema.properties) || {}).filter(
		(name) => !/^[\w.-]{1,64}$/.test(name),
	);
	return refused.length > 0 && `a property named ${refused.map(show).join(" and one named ")}`;
}

const describeTuple = ({ schema }: Subschema) => Array.isArray(schema.items) && "a tuple, whose items is an array";
const NO_TUPLE = "Use Type.Array() with minItems and maxItems, or an object with a property for each position.";

export const TOOL_RULES: readonly RequestRule[] = [
	{ providers: ["Anthropic"], ...namesLike(/^[\w-]{1,128}$/) },
	{ providers: ["OpenAI"], ...namesLike(/^[\w-]{1,64}$/) },
	{ providers: ["Google"], ...namesLike(/^[a-zA-Z_][\w.:-]{0,127}$/) },
	{
		providers: ["OpenAI"],
		...inSchemas(describeRoot),
		fix: "Make the root one Type.Object(), with a property for the record, or optional ones for the alternatives.",
	},
	// Anthropic reads a schema as draft 2020-12 unless it declares a dialect.
	{ providers: ["Anthropic"], ...inSchemas((part) => !part.root.$schema && describeTuple(part)), fix: NO_TUPLE },
	{ providers: ["OpenAI"], ...inSchemas(describeTuple), fix: NO_TUPLE },
	{
		providers: ["OpenAI"],
		...inSchemas(
			({ schema }) => [schema.type].flat().includes("array") && !("items" in schema) && "an array with no items",
		),
		fix: "Say what the array holds, as in Type.Array(Type.String()).",
	},
	{
		providers: ["Anthropic", "OpenAI"],
		...inSchemas(
			({ schema: { type } }) => typeof type === "string" && !JSON_TYPES.includes(type) && `the type ${show(type)}`,
		),
		fix: "Keep to the types that JSON has, and use Type.Optional() for what may be absent.",
	},
	{
		providers: ["Anthropic"],
		...inSchemas(describeKeys),
		fix: "Name each property with 1 to 64 letters, digits, underscores, dots and hyphens.",
	},
	{
		providers: ["OpenAI", "Google"],
		gateways: "Gemini behind gateways such as Antigravity, and Kimi on DashScope",
		...inSchemas(({ schema }) => "uniqueItems" in schema && "uniqueItems"),
		fix: "Leave uniqueItems out, and drop duplicates in execute.",
	},
	{
		providers: ["Anthropic", "OpenAI", "Google"],
		gateways: "gateways such as Antigravity, and others drop the union",
		...inSchemas(
			({ schema: { items } }) =>
				isSchema(items) && (items.anyOf ?? items.oneOf) !== undefined && "a union as an array's items",
		),
		fix: "Give the items one type: an object with optional properties, or StringEnum() for a choice of words.",
	},
	{
		providers: ["OpenAI"],
		gateways: "OpenAI's chat API, and servers like it such as LM Studio",
		...inSchemas(
			(part) => part.schema === part.root && !part.root.properties && !describeRoot(part) && "no properties",
		),
		fix: "Use Type.Object({}) for a tool that takes none.",
	},
];
