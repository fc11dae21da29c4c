import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runNode, sideBySide } from "./measure.ts";

export const VITEST: string = join(import.meta.dirname, "../node_modules/vitest/vitest.mjs");

const CONFIG = `import { piTestkit } from "pi-testkit/vitest-plugin";
export default { plugins: [piTestkit()], test: { isolate: Boolean(process.env.ISOLATE) } };`;

const testFile = (tests: number): string => `import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import guard from "../src/workloads/guard.ts";
for (let index = 0; index < ${tests}; index++) {
	test("call " + index, async ({ createPi }) => {
		const pi = await createPi({ extensions: [guard] });
		expect(await pi.callTool("bash", { command: "ls" })).toBeBlocked();
	});
}`;

/** Gives `use` a vitest project of this size, and removes it afterwards. */
export async function withSuite<T>(
	{ files, tests }: { files: number; tests: number },
	use: (folder: string) => T | Promise<T>,
): Promise<T> {
	const folder = mkdtempSync(join(import.meta.dirname, "../.suite-"));
	try {
		writeFileSync(join(folder, "vitest.config.js"), CONFIG);
		for (let file = 0; file < files; file++) writeFileSync(join(folder, `${file}.test.js`), testFile(tests));
		return await use(folder);
	} finally {
		rmSync(folder, { recursive: true });
	}
}

/** The wall time of 20 files of 25 tests under `piTestkit()`, with `isolate: false` and with vitest's default. */
export function timeSuite(): Promise<[number, number]> {
	return withSuite({ files: 20, tests: 25 }, (cwd) => {
		const under = (env: NodeJS.ProcessEnv) => () => runNode([VITEST, "run"], { cwd, env }).ms;
		return sideBySide(1, under({}), under({ ISOLATE: "1" }));
	});
}
