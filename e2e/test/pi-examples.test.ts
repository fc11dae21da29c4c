import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installKit, pinned } from "../src/project.ts";
import { run } from "../src/run.ts";

const source = readFileSync(join(import.meta.dirname, "../fixtures/pi-examples.test.ts"), "utf8");

test("the kit, installed with npm, tests Pi's own examples under node:test and vitest", async () => {
	const folder = await installKit({
		packages: ["@earendil-works/pi-coding-agent", "@types/node", "typescript", "vitest"].map(pinned),
		files: {
			"examples.test.ts": source,
			"examples.node.ts": source.replace('from "vitest"', 'from "node:test"'),
			"tsconfig.json": JSON.stringify({
				compilerOptions: { module: "nodenext", strict: true, noEmit: true, skipLibCheck: true, types: ["node"] },
			}),
		},
	});
	const bin = (name: string) => join(folder, "node_modules/.bin", name);

	const node = await run(folder, [process.execPath, "--test", "--test-reporter=tap", "examples.node.ts"]);
	expect(node.stdout).toContain("# pass 5\n# fail 0");
	expect((await run(folder, [bin("vitest"), "run"])).stdout).toContain("5 passed");
	await run(folder, [bin("tsc")]);
});
