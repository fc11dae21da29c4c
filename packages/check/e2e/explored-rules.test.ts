import { join } from "node:path";
import { expect, test } from "vitest";
import { explore } from "../src/in-test/index.ts";
import { extension, useFolders } from "../test/fixtures.ts";
import { CASES, HEALTHY, IMPORTS } from "./explored-cases.ts";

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
