import { join } from "node:path";
import { explore } from "@pi-testkit/explore/in-test";
import { describe, expect, test } from "vitest";
import { checkPackage } from "../src/check.ts";
import { extension, listOf, useFolders } from "../test/fixtures.ts";
import { CASES, command, HEALTHY, IMPORTS, on, QUESTION } from "./explored-cases.ts";

const write = useFolders();

async function findingsOf(lines) {
	const source = `${extension(...IMPORTS, ...lines)}const shared = { calls: 0 };\n`;
	const { findings } = await explore({ extensions: [join(write({ "a.ts": source }), "a.ts")], runs: 0 });
	return findings;
}

test.for(Object.entries(CASES))("$0", async ([name, build]) => {
	const findings = await findingsOf(build((bug) => bug));

	expect(
		findings.map(({ rule }) => rule),
		JSON.stringify(findings),
	).toEqual([name.split(":")[0]]);
	expect(await findingsOf(build((_, remedy) => remedy))).toEqual([]);
});

test.for(Object.entries(HEALTHY))("no finding for $0", async ([, lines]) => {
	expect(await findingsOf(lines)).toEqual([]);
});

describe("a call whose effect comes later is placed at its own line, and not in a helper that made its arguments", () => {
	const HELPER = "const made = (value) => { return value; };";

	test.for([
		["handler-error", [command('pi.sendUserMessage(made("Review"));'), on("input", "return undefined;")]],
		[
			"login-refused",
			[
				'import { complete } from "@earendil-works/pi-ai";',
				command(
					`const { apiKey, headers, env } = await ctx.modelRegistry.getApiKeyAndHeaders(ctx.model); await complete(ctx.model, ${QUESTION}, made({ apiKey, headers, env }));`,
				),
			],
		],
	])("$0", async ([rule, lines]) => {
		const findings = await findingsOf([...lines, HELPER]);

		expect(findings.map((one) => [one.rule, one.line])).toEqual([[rule, 3]]);
	});
});

test("flags that are dead for one reason are one finding", async () => {
	const flags = ["--fast", "--slow"].map((name) => `pi.registerFlag("${name}", { type: "boolean" });`);
	const { results } = await checkPackage(join(write({ "a.ts": extension(...flags) }), "a.ts"), { explore: 0 });

	expect(listOf(results[0])).toEqual(["error value-invalid a.ts:2 a.ts:3"]);
	expect(results[0].findings[0].message).toContain('"--fast" and "--slow"');
});

describe("crashes on one bad state", () => {
	const named = (name, body) =>
		`pi.registerCommand("${name}", { description: "d", handler: async (_, ctx) => { ${body} } });`;
	const source = extension(
		"let list = [], names = [];",
		named("drop-list", "list = undefined;"),
		named("drop-names", "names = undefined;"),
		named("add", "list.push(1);"),
		named("sort", "names.sort();"),
		named(
			"show",
			"if (ctx.mode === 'tui') await ctx.ui.custom((_tui, _theme, _keys, done) => ({ invalidate() {}, handleInput: () => done(),\n" +
				"render: () => [String(list.length)] }));",
		),
	);
	const file = () => join(write({ "a.ts": source }), "a.ts");
	const check = async (options) => listOf((await checkPackage(file(), options)).results[0]);

	test("are one finding of explore(), and a crash on another state is a second", async () => {
		const { findings } = await explore({ extensions: [file()], runs: 0 });

		expect(findings.map((one) => (one.places ?? [one]).map(({ line }) => line))).toEqual([[5, 8], [6]]);
	});

	test("are one finding of the checker's", async () => {
		expect(await check()).toEqual(["error handler-error a.ts:5 a.ts:8", "error handler-error a.ts:6"]);
	});

	test("are still reported when the rule of the first is ignored", async () => {
		expect(await check({ ignore: ["handler-error"] })).toEqual(["error renderer-failed a.ts:8"]);
	});
});
