import { existsSync, readFileSync, watch, writeFileSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { createPiFs } from "@pi-testkit/fs";
import { describe, expect, test } from "vitest";
import { faultOf, start } from "../support.ts";
import { realFolder, STORAGES } from "./support.ts";

const command = (handler) => (api) => api.registerCommand("go", { handler });

describe.each(STORAGES)("in %s", (storage) => {
	test("a write to the test's own folder is a fault, although the extension catches it", async () => {
		const stray = join(process.cwd(), "stray.txt");
		const pi = await start({ storage, extensions: [command(() => appendFile(stray, "x").catch(() => {}))] });
		expect(await faultOf(pi.command("/go"))).toMatchObject({
			code: "write-outside",
			message: expect.stringMatching(/stray\.txt on the real disk.*ctx\.cwd/s),
		});
		expect(existsSync(stray)).toBe(false);
	});

	test("so is one by the model's write tool", async () => {
		const stray = join(process.cwd(), "stray.txt");
		const pi = await start({ storage });
		expect((await faultOf(pi.callTool("write", { path: stray, content: "" }))).code).toBe("write-outside");
		expect(existsSync(stray)).toBe(false);
	});

	test("an extension reads its own assets", async () => {
		const notify = command((_, ctx) => ctx.ui.notify(readFileSync(import.meta.filename, "utf8").slice(0, 6)));
		const pi = await start({ storage, extensions: [notify] });
		await pi.command("/go");
		expect(pi.ui.notifications).toMatchObject([{ message: "import" }]);
	});

	test("a watcher runs for its instance, and is a leak if it stays open", async () => {
		const seen = Promise.withResolvers();
		const pi = await start({
			storage,
			extensions: [command((_, ctx) => void watch(ctx.cwd, () => seen.resolve(homedir())))],
		});
		await pi.command("/go");
		pi.fs.write("a", "");
		expect(await seen.promise).toBe(pi.fs.home);
		expect((await faultOf(pi.dispose())).code).toBe("handle-leaked");
	});

	test("a workspace from createPiFs outlives its instances", async () => {
		using fs = createPiFs({ storage });
		const extensions = [command(() => appendFile(join(homedir(), "runs"), "x"))];
		for (const _ of [1, 2]) {
			const pi = await start({ fs, extensions });
			await pi.command("/go");
			await pi.dispose();
		}
		expect([fs.read("~/runs"), fs.changes().modified]).toEqual(["xx", ["~/runs"]]);
	});
});

test("sixteen instances at once share no file, answer or command", async () => {
	const log = join(homedir(), ".pi/agent/log");
	const extension = (api) =>
		command(async (_, ctx) => {
			const [answer, { stdout }] = await Promise.all([ctx.ui.input("Name?"), api.exec("whoami", [])]);
			await appendFile(log, [readFileSync(join(ctx.cwd, "id"), "utf8"), answer, stdout].join(" "));
			writeFileSync(join(ctx.cwd, answer), "");
		})(api);
	await Promise.all(
		Array.from({ length: 16 }, async (_, id) => {
			const pi = await start({ storage: STORAGES[id % 2], extensions: [extension], files: { id: `file${id}` } });
			pi.ui.answer("input", `answer${id}`);
			pi.processes.on("whoami", { stdout: `user${id}` });
			await pi.command("/go");
			expect(pi.fs.read("~/.pi/agent/log")).toBe(`file${id} answer${id} user${id}`);
			expect(pi.fs.changes().created).toEqual([`answer${id}`, "~/.pi/agent/log"]);
		}),
	);
});

describe("an extension loaded by path starts with fresh module state", () => {
	const register =
		'pi.registerCommand("go", { handler: async (_, ctx) => ctx.ui.notify([++own, ++state.count].join(" ")) })';
	const esm = `import { state } from "./state.js"; let own = 0; export default (pi) => ${register};`;
	const manifest = (entry) =>
		JSON.stringify({ name: "counter", version: "1.0.0", type: "module", pi: { extensions: [entry] } });
	const sources = {
		"state.js": "export const state = { count: 0 };",
		"state.json": '{ "count": 0 }',
		"index.ts": esm,
		"index.js": esm,
		"index.cjs": `const state = require("./state.json"); let own = 0; module.exports = (pi) => ${register};`,
	};
	async function count(pi) {
		await pi.command("/go");
		return pi.ui.notifications.at(-1).message;
	}

	test.each(["index.ts", "index.js", "index.cjs"])("%s", async (entry) => {
		const folder = realFolder({ ...sources, "package.json": manifest(entry) });
		const first = await start({ extensions: [join(folder, entry)] });
		expect([await count(first), await count(first)]).toEqual(["1 1", "2 2"]);
		expect(await count(await start({ packages: [folder] }))).toBe("1 1");
		await first.session.restart();
		expect(await count(first)).toBe("1 1");
		// Node has one cache of CommonJS modules for all that load at the same moment.
		if (entry === "index.cjs") return;
		const together = await Promise.all([1, 2, 3].map(() => start({ extensions: [join(folder, entry)] })));
		expect(await Promise.all(together.map(count))).toEqual(["1 1", "1 1", "1 1"]);
	});
});
