import type { Declaration } from "../../probe/core/types.ts";
import { declarationsOf, ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule, type Problem } from "../core/rule.ts";
import { JSON_TYPES, partsOf, SCHEMA_FAULTS } from "./schema-faults.ts";

type Wording = Pick<Problem, "message" | "fix">;

const at = (path: readonly string[]): string => (path.length > 0 ? ` at ${path.join(".")}` : "");

function findRefusals(name: string, declarations: readonly Declaration[]): Wording[] {
	const refusals = declarations.flatMap(({ provider, schema }) =>
		SCHEMA_FAULTS.filter(({ providers }) => providers.includes(provider)).flatMap(({ find, fix, refusedBy }) => {
			const part = partsOf(schema).find(find);
			return part ? { what: `${find(part)}${at(part.path)}`, by: refusedBy ?? provider, fix } : [];
		}),
	);
	return [...Map.groupBy(refusals, ({ what }) => what)].map(([what, alike]) => ({
		message: `The parameters of ${name} have ${what}. Every request with this tool is refused by ${[...new Set(alike.map(({ by }) => by))].join(" and ")}.`,
		fix: String(alike[0]?.fix),
	}));
}

/** A type of TypeBox's that JSON doesn't have, such as bigint. */
function findForeignType(name: string, declarations: readonly Declaration[]): Wording[] {
	const parts = declarations.flatMap(({ schema }) => partsOf(schema));
	const part = parts.find(({ schema: { type } }) => typeof type === "string" && !JSON_TYPES.includes(type));
	if (!part) return [];
	const message = `The parameters of ${name} use the type "${part.schema.type}"${at(part.path)}, which no JSON value has.`;
	return [{ message, fix: "Use a string or a number, and Type.Optional() for what may be absent." }];
}

function findFailures(name: string, declarations: readonly Declaration[]): Wording[] {
	const failed = declarations.filter(({ failure }) => failure);
	// A failure for all of them is an error of tool-invalid.
	if (failed.length === 0 || failed.length === declarations.length) return [];
	const providers = failed.map(({ provider }) => provider).join(" and ");
	const message = `Pi can't build any request to ${providers} with the tool ${name}: ${failed[0]?.failure}`;
	return [{ message, fix: 'Simplify the schema, or set constrainedSampling.strict to "prefer".' }];
}

function findBadName(name: string): Wording[] {
	if (!/^[\d-]/.test(name)) return [];
	const message = `The tool name "${name}" doesn't start with a letter. Every request with this tool is refused by Google.`;
	return [{ message, fix: "Start the name with a letter or an underscore." }];
}

/**
 * Some provider refuses a tool's declaration, and with it every request. The checker has Pi's own code build a request
 * for Anthropic, OpenAI and Google, and judges the schema in it. A tool with `exposure: "hidden"` or `"codemode"` is not
 * judged unless it is active. Each source below quotes the provider's refusal.
 *
 * | The declaration has | Refused by | Source |
 * | --- | --- | --- |
 * | A union or another type than `object` at the root | OpenAI | [langchainjs#9804](https://github.com/langchain-ai/langchainjs/issues/9804) |
 * | A `Type.Record()` at the root, and so no `properties` | OpenAI | [spring-ai#4776](https://github.com/spring-projects/spring-ai/issues/4776) |
 * | A tuple, whose `items` is an array | OpenAI; Anthropic, unless `$schema` names a dialect | [editor-mcp-server#81](https://github.com/playcanvas/editor-mcp-server/issues/81), [hyperdx#2925](https://github.com/hyperdxio/hyperdx/pull/2925) |
 * | An array with no `items` | OpenAI | [aichat#1049](https://github.com/sigoden/aichat/pull/1049) |
 * | `uniqueItems` | Gemini behind gateways; Kimi on DashScope | [pi-web-access#191](https://github.com/nicobailon/pi-web-access/pull/191), [qwen-code#9865](https://github.com/QwenLM/qwen-code/issues/9865) |
 * | A top-level key such as `$filter` or `file path` | Anthropic | [studio#6874](https://github.com/decocms/studio/pull/6874) |
 * | A name that starts with a digit or a hyphen | Google | [ccs#25](https://github.com/kaitranntt/ccs/issues/25) |
 *
 * It also reports a type that JSON doesn't have, such as `Type.BigInt()`, and a tool that Pi's own code refuses for some
 * providers.
 * Fix: make the root one `Type.Object()`, and keep to plain objects, arrays and keys inside it.
 */
export const toolSchema = defineRule({
	id: "tool-schema",
	severity: "warning",
	check: (subject) =>
		ownRegistrations(subject, "tool").flatMap((registration) => {
			const declarations = declarationsOf(subject, registration);
			if (declarations.length === 0) return [];
			return [findRefusals, findForeignType, findFailures, findBadName]
				.flatMap((find) => find(registration.name, declarations))
				.map((wording) => ({ ...wording, ...placeOfRegistration(subject, registration) }));
		}),
});
