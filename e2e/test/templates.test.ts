import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { shell } from "../src/follow.ts";
import { CLI, createFolder, EXAMPLES } from "../src/project.ts";
import { run } from "../src/run.ts";

async function create(template: string): Promise<string> {
	const folder = join(createFolder(), "my package");
	await run(createFolder(), ["node", CLI, "new", folder, "--template", template]);
	return folder;
}

const allPassed = (cwd: string) => `Test Files  ${globSync("test/**/*.test.ts", { cwd }).length} passed`;

// pnpm is the stricter of the two: it hides what a package imports and doesn't list. npm is stricter about peers, which
// resolving shows. The default template is left to readme.test.ts, which runs it under each.
describe.for(EXAMPLES.filter((name) => name !== "minimal"))("a new %s package", (template) => {
	let folder: string;
	beforeAll(async () => {
		folder = await create(template);
		await shell(folder, "npm install --dry-run\npnpm install");
	});

	test("passes its type check and the strict check with no edit", async () => {
		expect(await shell(folder, "pnpm run typecheck\npnpm run check")).toContain("No problems found");
	});

	// A template's tests run in examples/ already. Only its copies of the helpers differ, and this one has all six.
	test.runIf(template === "checkpoints")("passes its tests, and its README's route leads into Pi", async () => {
		expect(await shell(folder, "pnpm test")).toContain(allPassed(folder));

		expect(readFileSync(join(folder, "README.md"), "utf8")).toContain("pi install .");
		const user = { PI_CODING_AGENT_DIR: createFolder(), ANTHROPIC_API_KEY: "unused" };
		// Pi exits with 1 if an extension doesn't load.
		expect(await shell(folder, "npx pi install .\nnpx pi --mode rpc\nnpx pi list", user)).toContain(folder);
	});

	test.runIf(template === "tool")(
		"runs under Stryker, which tells what its tests notice from what they miss",
		async () => {
			const source = readFileSync(join(folder, "src/index.ts"), "utf8").split("\n");
			const lines = ['name: "read_docs"', 'label: "Read docs"'].map(
				(text) => source.findIndex((one) => one.includes(text)) + 1,
			);
			await shell(folder, "pnpm add -D @stryker-mutator/core@10 @stryker-mutator/vitest-runner@10");

			await shell(folder, `npx stryker run --concurrency 1 --reporters json --mutate src/index.ts:${lines.join("-")}`);

			const { files } = JSON.parse(readFileSync(join(folder, "reports/mutation/mutation.json"), "utf8"));
			const verdicts = files["src/index.ts"].mutants.map(({ location, status }) => [location.start.line, status]);
			expect(Object.fromEntries(verdicts)).toEqual({ [lines[0]]: "Killed", [lines[1]]: "Survived" });
		},
	);
});

test("the first job of the workflow that every template gets passes with no edit", async () => {
	const folder = await create("minimal");
	const workflow = readFileSync(join(folder, ".github/workflows/ci.yml"), "utf8");
	const commands = workflow.match(/(?<=- run: ).+/g) ?? [];
	// The jobs after the first run diff, which needs a history and has its own tests.
	const steps = commands.slice(0, commands.lastIndexOf("npm test") + 2).join("\n");
	expect(steps).toMatch(/npm ci\n.*typecheck\nnpm test\n.*check --strict/);

	// The two commands of npm cache a package's versions apart, and a release in between would leave one behind.
	const fresh = { npm_config_prefer_offline: "false" };
	expect(await shell(folder, `npm install --package-lock-only\n${steps}`, fresh)).toContain(allPassed(folder));
});
