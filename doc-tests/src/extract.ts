/**
 * Writes each page's TypeScript blocks to samples/<page>/. A block whose first line is a comment such as
 * `// src/index.ts` gets that name, and a test that imports it. Any other block is a test file.
 */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PAGES, tokensOf } from "./pages.ts";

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
for (const page of PAGES) {
	const folder = join(SAMPLES, basename(page, ".md"));
	const blocks = tokensOf(page).flatMap((token) => (token.type === "code" && token.lang === "ts" ? [token.text] : []));
	for (const [index, code] of blocks.entries()) {
		const name = /^\/\/ ([\w./-]+\.ts)\n/.exec(code)?.[1];
		const runner = code.includes('from "node:test"') ? "node" : "test";
		write(join(folder, name ?? `${index + 1}.${runner}.ts`), code);
		if (name && !name.endsWith(".test.ts")) write(join(folder, `${index + 1}.test.ts`), loadTest(name));
	}
}
