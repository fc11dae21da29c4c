import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addTransform } from "../src/internal.ts";
import { start } from "./support.ts";

const FILES = {
	"package.json": '{ "type": "module" }',
	"index.ts": `
		import { readFileSync } from "node:fs";
		import common from "./common.cjs";
		import { native } from "./native.js";
		const own: string = readFileSync(new URL("native.js", import.meta.url), "utf8");
		export default (pi) => pi.registerCommand("tell", { handler: async (_, ctx) => ctx.ui.notify(["old", native, common, own].join(" ")) });`,
	"native.js": 'export const native = "old";',
	"common.cjs": 'module.exports = "old";',
};

test("a transform reaches each kind of module that Pi loads, once, and not what the extension reads", async () => {
	const folder = realpathSync(mkdtempSync(join(tmpdir(), "transforms-")));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
	async function tell() {
		const pi = await start({ extensions: [join(folder, "index.ts")] });
		await pi.command("/tell");
		return pi.ui.notifications[0].message;
	}

	const remove = addTransform((source, file) => source.replace('"old', `"old:${basename(file)}`));
	expect(await tell().finally(remove)).toBe(`old:index.ts old:native.js old:common.cjs ${FILES["native.js"]}`);
	expect(await tell()).toBe(`old old old ${FILES["native.js"]}`);
});
