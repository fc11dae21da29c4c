import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, inject, test } from "vitest";
import { createFolder, EXAMPLES, installKit } from "../src/project.ts";
import { run } from "../src/run.ts";

let cli: string;
beforeAll(async () => {
	cli = join(await installKit(), "node_modules/.bin/pi-testkit");
});

test.for(EXAMPLES)("a new %s package passes its own workflow with no edit", async (template) => {
	const parent = createFolder();
	await run(parent, [cli, "new", "my package", "--template", template, "--kit", inject("kitTarball")]);
	const folder = join(parent, "my package");
	await run(folder, ["npm", "install"]);

	const workflow = readFileSync(join(folder, ".github/workflows/ci.yml"), "utf8");
	const steps = workflow.match(/(?<=- run: ).+/g) ?? [];
	expect(steps.join("\n")).toMatch(/typecheck\nnpm test\n.*check --strict/);
	let output = "";
	for (const step of steps) output += (await run(folder, ["sh", "-c", step])).stdout;

	expect(output).toContain(`Test Files  ${globSync("test/*.test.ts", { cwd: folder }).length} passed`);
});
