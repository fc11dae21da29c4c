import { inspect } from "node:util";
import { Check, Errors, type XSchema } from "typebox/schema";

interface OptionsSchema {
	readonly properties: Readonly<Record<string, { readonly description: string }>>;
}

/** A builder writes only valid files. Each property's `description` says what it takes. */
export function checkOptions(builder: string, schema: OptionsSchema & XSchema, options: unknown): void {
	const given = (options ?? {}) as Record<string, unknown>;
	if (Check(schema, given)) return;
	const [, errors] = Errors(schema, given);
	const names = errors.flatMap(({ instancePath, params }) => {
		const { requiredProperties = [], additionalProperties = [] } = params as Record<string, string[] | undefined>;
		return instancePath ? [instancePath.split("/")[1]] : [...requiredProperties, ...additionalProperties];
	});
	const name = names[0] ?? "";
	const known = schema.properties[name];
	const available = Object.keys(schema.properties).join(", ");
	if (!known) {
		const cause = name ? `has no option "${name}"` : `was given ${inspect(options)}`;
		throw new TypeError(`${builder}() ${cause}.\nPass an object with these options: ${available}.`);
	}
	throw new TypeError(
		`${builder}() needs ${name} to be ${known.description}, and was given ${inspect(given[name], { maxStringLength: 80 })}.\n` +
			"To test an invalid file, put its text in `files`.",
	);
}
