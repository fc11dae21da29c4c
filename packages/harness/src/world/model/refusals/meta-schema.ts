import type { Ajv2020 } from "ajv/dist/2020.js";
import type { Refusal } from "../../../core/faults/fault.ts";

let validator: Promise<Ajv2020> | undefined;

/** Why a tool's parameters are no JSON Schema. Compiling the meta-schema is too slow to do for each test's requests. */
export async function findInvalidSchema(tool: string, parameters: unknown): Promise<Refusal[]> {
	validator ??= import("ajv/dist/2020.js").then(({ Ajv2020 }) => new Ajv2020());
	const ajv = await validator;
	if (ajv.validate("https://json-schema.org/draft/2020-12/schema", parameters)) return [];
	const [{ instancePath = "", message = "" } = {}] = ajv.errors ?? [];
	return [
		{
			rule: "tool-schema",
			tool,
			what: `the tool ${tool}, whose parameters are no valid JSON Schema (${instancePath.slice(1).replaceAll("/", ".")} ${message})`,
			providers: ["Anthropic", "OpenAI"],
			fix: "Build the schema with TypeBox, which writes each keyword as JSON Schema has it.",
		},
	];
}
