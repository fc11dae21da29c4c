import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
test.for(EXAMPLES.filter((name) => name !== "minimal"))("a new %s package passes with no edit", async (template) => {
	const folder = await create(template);
	await shell(folder, "npm install --dry-run");

	const output = await shell(folder, "pnpm install\npnpm run typecheck\npnpm test\npnpm run check");

	expect(output).toContain(allPassed(folder));
	expect(output).toContain("No problems found");

	// Its README's route into Pi. Pi exits with 1 if an extension doesn't load.
	expect(readFileSync(join(folder, "README.md"), "utf8")).toContain("pi install .");
	const user = { PI_CODING_AGENT_DIR: createFolder(), ANTHROPIC_API_KEY: "unused" };
	expect(await shell(folder, "npx pi install .\nnpx pi --mode rpc\nnpx pi list", user)).toContain(folder);
});

test("the workflow that every template gets passes with no edit", async () => {
	const folder = await create("minimal");
	const workflow = readFileSync(join(folder, ".github/workflows/ci.yml"), "utf8");
	const steps = workflow.match(/(?<=- run: ).+/g)?.join("\n");
	expect(steps).toMatch(/npm ci\n.*typecheck\nnpm test\n.*check --strict/);

	expect(await shell(folder, `npm install --package-lock-only\n${steps}`)).toContain(allPassed(folder));
});
