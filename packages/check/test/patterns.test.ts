import { parseModule } from "@pi-testkit/harness/source";
import { describe, expect, test } from "vitest";
import { findPatterns } from "../src/source/patterns.ts";
import { extension, pack, testFixtures } from "./fixtures.ts";

const find = (code) => findPatterns(parseModule(code, "index.ts"));

/** Each sample is one line, which is found or isn't. */
function samples(pattern, found, passed) {
	describe(pattern, () => {
		test.for(found)("finds %s", (code) => expect(find(code)[pattern]).toHaveLength(1));
		test.for(passed)("lets %s pass", (code) => expect(find(code)[pattern]).toEqual([]));
	});
}

samples(
	"urlsAsPaths",
	[
		'read(new URL("./a.txt", import.meta.url).pathname)',
		'const { pathname } = new URL("./a.txt", import.meta.url)',
		"const here = new URL(import.meta.url); dirname(here.pathname)",
		'decodeURIComponent(new URL(import.meta.resolve("x")).pathname)',
	],
	["route(new URL(request.url).pathname)", 'new URL(import.meta.url).pathname.endsWith(".ts")'],
);

samples(
	"barePi",
	['spawn("pi", args)', 'const PI = "pi"; cp.execFileSync(PI, ["-p"], { cwd })', 'pi.exec("pi", ["-p", task])'],
	[
		'spawn("pi", args, { shell: true })',
		'spawn("pip", args)',
		'own ? spawn(process.execPath, args) : spawn("pi", args)',
	],
);

samples(
	"blockingStarts",
	[
		'const key = execSync("vault read")',
		'export default function (pi) { spawnSync("git", args) }',
		'const key = () => execFileSync("op", ["read"], { encoding: "utf8" }); export default (pi) => pi.on("session_start", () => key())',
		'function main() { (0, cp.execSync)("x") } export { main as default }',
	],
	[
		'const options = { timeout: 200 }; execSync("vault read", options)',
		'export default (pi) => pi.registerCommand("x", { handler: () => execSync("x") })',
		'export default (pi) => pi.on("agent_end", () => execSync("x"))',
		'export function run(options) { return execSync("x") }',
	],
);

samples(
	"namesAsKeys",
	['pi.registerProvider("a", { apiKey: "ACME_API_KEY" })', 'const apiKey = "ACME_TOKEN"; register({ apiKey })'],
	['register({ apiKey: "$ACME_API_KEY" })', 'register({ apiKey: "EMPTY" })', 'register({ apiKey: "NO_KEY" })'],
);

test.for([
	['readFile(new URL("../data/a.tsv", import.meta.url))', ["../data/a.tsv"]],
	['const here = dirname(fileURLToPath(import.meta.url)); path.join(here, "..", "run.py")', [".", "../run.py"]],
	['const NAME = "a.md"; resolve(__dirname, "notes", NAME)', ["notes/a.md"]],
	['join(import.meta.dirname, name); join(cwd, "a"); new URL("a", base); [a].join("b")', []],
])("the paths in %s", ([code, paths]) => {
	expect(find(code).ownPaths.map(({ path }) => path)).toEqual(paths);
});

samples(
	"promptSearches",
	[
		'const lines = event.systemPrompt.split("\\n"); lines.indexOf("Available tools:")',
		'ctx.getSystemPrompt().replace(/Current date: .*\\n/, "")',
		'const cut = (text) => text.indexOf("Guidelines:"); cut(event.systemPrompt)',
	],
	[
		'const MARK = "## Mine"; event.systemPrompt.includes(MARK) ? 0 : event.systemPrompt + MARK',
		'event.systemPrompt.includes("## Mine") ? 0 : event.systemPrompt + "\\n## Mine\\n"',
		'event.prompt.includes("Available tools:")',
	],
);

test("a RegExp is known by its longest plain part", () => {
	expect(find("/^Available tools?:[\\s\\S]*?\\n/.test(systemPrompt)").promptSearches[0].text).toBe("Available tool");
});

testFixtures(
	{ static: true },
	{
		"each pattern is a warning at its line": {
			files: pack({
				"extensions/a.ts": [
					'import { execSync, spawn } from "node:child_process";',
					'const file = new URL("./a.txt", import.meta.url).pathname;',
					'const key = execSync("vault read");',
					'export const start = () => spawn("pi", [file, key]);',
					'export const old = (event) => event.systemPrompt.indexOf("Available tools:");',
					'export const both = (event) => event.systemPrompt.includes("Available tools:") || event.systemPrompt.includes("<tools>");',
					'export const skills = (event) => event.systemPrompt.indexOf("<available_skills>");',
					'export default (pi) => pi.registerProvider("acme", { apiKey: "ACME_API_KEY" });',
				].join("\n"),
			}),
			finds: [
				"warning url-as-path extensions/a.ts:2",
				"warning start-blocks extensions/a.ts:3",
				"warning pi-by-name extensions/a.ts:4",
				"warning prompt-text-missing extensions/a.ts:5",
				"warning key-literal extensions/a.ts:8",
			],
		},
		"texts that are only taken out of the prompt are one note": {
			files: pack({
				"extensions/a.ts": extension(
					'const strip = (systemPrompt) => systemPrompt.replace("Old date", "").replace("Old place", "");',
				),
			}),
			finds: ["note prompt-text-missing extensions/a.ts:2"],
		},
	},
);
