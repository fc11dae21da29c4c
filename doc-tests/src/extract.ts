/**
 * Writes each page's TypeScript blocks to samples/<page>/. A block whose first line is a comment such as
 * `// src/index.ts` gets that name, and a test that imports it. Any other block is a test file.
 * A diff block edits the file that it names.
 */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PAGES, SKILL } from "./pages.ts";
import { applyDiff, blocksOf } from "./steps.ts";

const SAMPLES = join(import.meta.dirname, "../samples");

function write(path: string, text: string): void {
	mkdirSync(dirname(path), { recursive: true });
	writeFileSync(path, `${text}\n`);
}

function loadTest(name: string): string {
	return `import { expect, test } from "vitest";
test("${name} runs", async () => expect(await import("./${name}")).not.toEqual({}));`;
}

rmSync(SAMPLES, { recursive: true, force: true });
for (const page of [...PAGES, SKILL]) {
	const folder = join(SAMPLES, basename(page, ".md"));
	const blocks = blocksOf(page);
	for (const [index, { text, file }] of blocks.filter(({ language }) => language === "ts").entries()) {
		const runner = text.includes('from "node:test"') ? "node" : "test";
		write(join(folder, file ?? `${index + 1}.${runner}.ts`), text);
		if (file && !file.endsWith(".test.ts")) write(join(folder, `${index + 1}.test.ts`), loadTest(file));
	}
	for (const block of blocks) if (block.language === "diff" && block.file) applyDiff(folder, block);
}
