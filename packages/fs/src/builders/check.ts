import { createRequire } from "node:module";
import { inspect } from "node:util";
import type * as Schema from "typebox/schema";
import { assertFsIsolation } from "../isolation/install.ts";

interface OptionsSchema {
	readonly properties: Readonly<Record<string, { readonly description: string }>>;
}

/** It is hundreds of modules, so it is loaded only for a test that uses a builder. */
let typebox: typeof Schema | undefined;

/** A builder writes only valid files. Each property's `description` says what it takes. */
export function checkOptions(builder: string, schema: OptionsSchema & Schema.XSchema, options: unknown): void {
	// The pools that it refuses can't `require` an ES module on Node 22, and would fail here with no word of why.
	assertFsIsolation();
	typebox ??= createRequire(import.meta.url)("typebox/schema") as typeof Schema;
	const given = (options ?? {}) as Record<string, unknown>;
	if (typebox.Check(schema, given)) return;
	const [, errors] = typebox.Errors(schema, given);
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
