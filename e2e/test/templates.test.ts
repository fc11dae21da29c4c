import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shell } from "../src/follow.ts";
import { CLI, createFolder, EXAMPLES } from "../src/project.ts";
import { run } from "../src/run.ts";

describe.for(EXAMPLES)("a new %s package", (template) => {
	async function create() {
		const folder = join(createFolder(), "my package");
		await run(createFolder(), ["node", CLI, "new", folder, "--template", template]);
		return folder;
	}

	test("passes its own workflow with no edit", async () => {
		const folder = await create();
		const workflow = readFileSync(join(folder, ".github/workflows/ci.yml"), "utf8");
		const steps = workflow.match(/(?<=- run: ).+/g)?.join("\n");
		expect(steps).toMatch(/npm ci\n.*typecheck\nnpm test\n.*check --strict/);

		const output = await shell(folder, `npm install --package-lock-only\n${steps}`);

		expect(output).toContain(`Test Files  ${globSync("test/**/*.test.ts", { cwd: folder }).length} passed`);
	});

	// The type check finds an import that only npm's flat node_modules would resolve.
	test("installs with pnpm, with all that it imports", async () => {
		await shell(await create(), "pnpm install\npnpm run typecheck\npnpm run check");
	});
});
