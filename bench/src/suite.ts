import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runNode, sideBySide } from "./measure.ts";

const FOLDER = join(import.meta.dirname, "../.suite");
const VITEST = join(import.meta.dirname, "../node_modules/vitest/vitest.mjs");

const CONFIG = `import { piTestkit } from "pi-testkit/vitest-plugin";
export default { plugins: [piTestkit()], test: { isolate: process.env.ISOLATE ? true : undefined } };`;

const TESTS = `import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import guard from "../src/workloads/guard.ts";
for (let index = 0; index < 25; index++) {
	test("call " + index, async ({ createPi }) => {
		const pi = await createPi({ extensions: [guard] });
		expect(await pi.callTool("bash", { command: "ls" })).toBeBlocked();
	});
}`;

/** The wall time of 20 files of 25 tests under each set-up. */
export function timeSuite(): Record<"isolated" | "isolatedCached" | "shared" | "sharedCached", number> {
	mkdirSync(FOLDER, { recursive: true });
	try {
		writeFileSync(join(FOLDER, "vitest.config.js"), CONFIG);
		for (let file = 0; file < 20; file++) writeFileSync(join(FOLDER, `${file}.test.js`), TESTS);
		const cache = { NODE_COMPILE_CACHE: join(FOLDER, "cache") };
		const under = (env: NodeJS.ProcessEnv) => () => runNode([VITEST, "run"], { cwd: FOLDER, env }).ms;
		under(cache)();
		const [isolated, isolatedCached] = sideBySide(1, under({ ISOLATE: "1" }), under({ ISOLATE: "1", ...cache }));
		const [shared, sharedCached] = sideBySide(3, under({}), under(cache));
		return { isolated, isolatedCached, shared, sharedCached };
	} finally {
		rmSync(FOLDER, { recursive: true });
	}
}
