/** What users have stored with the first release. Add to stored/ for a later one, and change nothing there. */
import { Errors } from "typebox/value";
import { expect, test } from "vitest";
import { checkPackage, ReportSchema } from "../src/index.ts";
import { listOf, pack, useFolders } from "./fixtures.ts";
import report from "./stored/report.json" with { type: "json" };
import settings from "./stored/settings.json" with { type: "json" };

const write = useFolders();

test("a JSON report fits the schema", () => {
	expect(Errors(ReportSchema, report)).toEqual([]);
});

test("a package.json that ignores each rule of that release is checked, with a note for one that has gone", async () => {
	const folder = write(pack({ "prompts/model.md": "Hi" }, { "pi-testkit": settings }));

	const { results } = await checkPackage(folder, { static: true });

	expect(new Set(listOf(results[0]))).toEqual(new Set(["note ignore-unused package.json:2"]));
	expect(results[0].findings.map(({ message }) => message).join()).toContain('"fork-incomplete"');
});
