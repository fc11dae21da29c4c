/** What a package costs its users at each start and each request. */
import { beforeAll, expect, test } from "vitest";
import { checkPackage, type Result } from "../src/index.ts";
import { extension, listOf, pack, under, useFolders } from "./fixtures.ts";

const write = useFolders();
const library = (name, code = "") =>
	under(`node_modules/${name}`, { "package.json": JSON.stringify({ name, version: "1.0.0" }), "index.js": code });

/** It works half as long as its process has so far, so the machine's speed and load don't count. */
const WORK = `const used = () => process.cpuUsage().user + process.cpuUsage().system;
globalThis.end ??= used() * 1.5;
while (used() < end);`;

let result: Result;
beforeAll(async () => {
	const source = [
		'import "light";',
		'import "heavy";',
		extension(
			'pi.registerCommand("late", { handler: () => import("late") });',
			'pi.on("before_agent_start", ({ systemPrompt }) => ({',
			'systemPrompt: systemPrompt + "word".repeat(7000),',
			'message: { customType: "note", content: "word".repeat(500), display: false },',
			"}));",
		),
	].join("\n");
	const files = { ...library("light"), ...library("heavy", WORK), ...library("late", WORK) };
	const fields = { dependencies: { light: "1", heavy: "1", late: "1" }, bundleDependencies: true };
	const folder = write(pack({ "extensions/a.ts": source, ...files }, fields));
	[result] = (await checkPackage(folder, { explore: 0 })).results;
});

test("start-slow names the import that costs most, and none that is put off", () => {
	expect(listOf(result)).toEqual(["warning start-slow extensions/a.ts:2"]);
	expect(result.findings[0].message).toMatch(/Most of that goes to heavy\.$/);
});

test("start-slow names a package whose own code takes longer to load than Pi", async () => {
	const work = `const used = () => process.cpuUsage().user + process.cpuUsage().system;
		exports.work = () => { for (const end = used() + (process.cost ??= used() * 1.6); used() < end; ); };`;
	const source = `import { work } from "busy"; work();\n${extension()}`;
	const fields = { dependencies: { busy: "1" }, bundleDependencies: true };
	const files = { "extensions/a.ts": source, ...library("busy", work) };

	const [slow] = (await checkPackage(write(pack(files, fields)), { explore: 0 })).results;

	expect(listOf(slow)).toEqual(["warning start-slow extensions/a.ts:1"]);
	expect(slow.findings[0].message).toMatch(/^Pi takes longer to load it than to start itself/);
});

test("tokens.prompt counts what is added to the system prompt and to the messages", () => {
	expect(result.tokens).toEqual({ tools: 0, skills: 0, prompt: 7500 });
});
