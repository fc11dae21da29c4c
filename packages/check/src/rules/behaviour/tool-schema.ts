import { isRecord } from "../../targets/manifest.ts";
import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule, type Problem } from "../core/rule.ts";

const JSON_TYPES = new Set(["object", "array", "string", "number", "integer", "boolean", "null"]);
const COMBINERS = ["anyOf", "oneOf", "allOf"];

/** A type of TypeBox's that JSON doesn't have, such as bigint. In a union, another branch may do. */
function foreignTypeIn(schema: unknown): string | undefined {
	if (!isRecord(schema)) return undefined;
	if (typeof schema.type === "string" && !JSON_TYPES.has(schema.type)) return schema.type;
	const inner = [
		...Object.values(isRecord(schema.properties) ? schema.properties : {}),
		schema.items,
		...COMBINERS.map((key) => schema[key]),
	];
	return inner.flat().map(foreignTypeIn).find(Boolean);
}

function describe(name: string, schema: Record<string, unknown>): Pick<Problem, "message" | "fix"> | undefined {
	const combiner = COMBINERS.find((key) => key in schema);
	if (combiner || schema.type !== "object") {
		return {
			message: `The parameters of ${name} have ${combiner ?? 'no type "object"'} at their root. Some providers refuse that, and others show the model no parameters.`,
			fix: "Make the root one Type.Object(), with optional properties for the alternatives.",
		};
	}
	const foreign = foreignTypeIn(schema);
	if (!foreign) return undefined;
	return {
		message: `The parameters of ${name} use the type "${foreign}", which no JSON value has.`,
		fix: "Use a string or a number, and Type.Optional() for what may be absent.",
	};
}

/**
 * A tool's parameters are not one object, which some providers refuse. Or they use a type that JSON doesn't have, such
 * as `Type.BigInt()`.
 * Fix: make the root one `Type.Object()`, with optional properties for the alternatives.
 */
export const toolSchema = defineRule({
	id: "tool-schema",
	severity: "warning",
	check: (subject) =>
		ownRegistrations(subject, "tool").flatMap((registration) => {
			const schema = registration.tool?.parameters;
			const problem = isRecord(schema) && describe(registration.name, schema);
			return problem ? { ...problem, ...placeOfRegistration(subject, registration) } : [];
		}),
});
