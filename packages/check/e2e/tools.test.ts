import { locatePi, OLDEST_PI } from "@pi-testkit/harness/host";
import { extension, PI, pack, testFixtures } from "../test/fixtures.ts";

const tool = (name, members = "") =>
	`pi.registerTool({ name: "${name}", label: "T", description: "T", parameters: Type.Object({}), execute() {}, ${members} });`;
const taking = (name, property, members = "") => tool(name, `parameters: Type.Object({ ${property} }), ${members}`);
const source = (...lines) => extension('import { Type } from "typebox";', ...lines);
const STRICT = 'constrainedSampling: { type: "json_schema", strict: "require" }';

const CASES = [
	[taking("a", "at: Type.Tuple([Type.Number()])"), "warning tool-schema", /tuple.* at at\..*by Anthropic and OpenAI/],
	[taking("b", 'x: Type.Object({ y: { type: "array" } })'), "warning tool-schema", /no items at x\.y\..*by OpenAI/],
	[taking("c", "x: Type.Array(Type.String(), { uniqueItems: true })"), "warning tool-schema", /uniqueItems.*Gemini/],
	[
		taking("d", '$filter: Type.String(), "file path": Type.String()'),
		"warning tool-schema",
		/"\$filter".*"file path".*by Anthropic/,
	],
	[tool("e", "parameters: Type.Record(Type.String(), Type.String())"), "warning tool-schema", /record.*by OpenAI/],
	[
		taking("h", 'x: { type: "string", required: true }'),
		"warning tool-schema",
		/properties\.x\.required must be array/,
	],
	[taking("i", 'x: { type: "string", enum: "x" }'), "warning tool-schema", /enum must be array/],
	[taking("j", 'x: { type: "str" }'), "warning tool-schema", /the type .str./],
	[tool("k", 'parameters: { type: "object" }'), "warning tool-schema", /no properties.*by OpenAI/],
	[taking("l", "x: Type.Array(Type.Union([Type.String(), Type.Object({})]))"), "warning tool-schema", /union.* at x/],
	[tool("m".repeat(128)), "warning tool-schema", /refused by OpenAI\./],
	[tool("3d_view"), "warning tool-schema", /by Google/],
	[taking("f", "x: Type.Record(Type.String(), Type.String())", STRICT), "error tool-invalid", /any provider/],
	[tool("lab.direct"), "error tool-invalid", /refused by Anthropic and OpenAI/],
	[tool("lab.deferred", 'exposure: "deferred"'), "warning tool-invalid", /tool search/],
	[tool("g", "sequential: true"), "warning tool-member-unknown", /has sequential, .*executionMode/],
	['pi.registerCommand("mcp", { handler() {} });', "warning builtin-replaced", /\/mcp .*builtin:mcp/],
	['pi.registerCommand("llama", { handler() {} });', "warning command-clash", /builtin:llama.*\/llama:2/],
	[tool("tool_search"), "warning builtin-replaced", /builtin:tool-search/],
];

testFixtures(
	{ timeout: 150, explore: 0 },
	{
		"declarations that providers refuse, and what Pi ignores or switches off": {
			files: pack({ "extensions/a.ts": source(...CASES.map(([line]) => line)) }),
			finds: CASES.map(([, finding], index) => `${finding} extensions/a.ts:${index + 2}`),
			says: CASES.map(([, , pattern]) => pattern),
		},
		"tools that no provider gets, and healthy look-alikes": {
			files: pack({
				"extensions/a.ts": source(
					`import { createReadTool, createBashToolDefinition } from "${PI}";`,
					taking("lab.hidden", "at: Type.Tuple([])", 'exposure: "hidden"'),
					taking("lab.search", "$filter: Type.String()", 'exposure: "codemode"'),
					taking("a", 'uniqueItems: Type.Object({}, { default: { type: "array" } })', "_cache: {}"),
					taking("b", "x: Type.Array(Type.Any()), y: Type.Record(Type.String(), Type.String())"),
					// The Google client of Pi 1.3.0 refuses every strict tool.
					locatePi().version === OLDEST_PI ? "" : taking("c", "x: Type.String()", STRICT),
					'pi.registerTool(createReadTool(".")); pi.registerTool(createBashToolDefinition("."));',
				),
			}),
			finds: [],
		},
		"a schema that is no JSON, and a /mcp that comes too late to switch Pi's off": {
			files: pack({
				"extensions/a.ts": source(
					taking("a", "n: Type.Integer({ default: 1n })"),
					'pi.on("session_start", () => pi.registerCommand("mcp", { handler() {} }));',
				),
			}),
			finds: ["error tool-invalid extensions/a.ts:2", "warning command-clash extensions/a.ts:3"],
			says: [/any provider.*BigInt/],
		},
	},
);
