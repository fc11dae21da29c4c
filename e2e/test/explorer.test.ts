import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, createFolder, installKit, pinned } from "../src/project.ts";
import { run } from "../src/run.ts";

const MANIFEST = { name: "pi-notes", version: "1.0.0", type: "module", keywords: ["pi-package"] };

/** Three bugs, which need a dialog's answer, a server's reply and a timer. */
const notes = (isFixed) => `export default function (pi) {
	pi.registerCommand("notes", {
		async handler(_args, ctx) {
			if (await ctx.ui.confirm("Delete", "All of them?")) [].at(0)${isFixed ? "?" : ""}.length;
		},
	});
	pi.registerTool({
		name: "page",
		description: "Reads a page.",
		parameters: { type: "object", properties: { url: { type: "string" } }, required: ["url"] },
		async execute(_id, { url }, signal) {
			const text = await (await fetch(url, { signal })).text();
			return { content: [{ type: "text", text: text${isFixed ? ".slice(0, 1000)" : ""} }], details: {} };
		},
	});
	let timer;
	pi.on("agent_end", (_event, ctx) => {
		clearTimeout(timer);
		timer = setTimeout(() => ctx.ui.setStatus("notes", undefined), 600_000).unref();
	});
	${isFixed ? 'pi.on("session_shutdown", () => clearTimeout(timer));' : ""}
}
`;

async function check(folder, ...flags) {
	const command = [process.execPath, CLI, "check", "--format", "json", ...flags];
	const { stdout } = await run(folder, command).catch(({ cause }) => cause);
	return JSON.parse(stdout).results[0];
}

test("one seed gives one report, and its tests fail until the bugs are fixed", async () => {
	const folder = await installKit({
		packages: ["@earendil-works/pi-coding-agent", "vitest"].map(pinned),
		files: { "my notes/package.json": JSON.stringify(MANIFEST), "my notes/extensions/notes.ts": notes(false) },
	});
	const flags = ["my notes", "--explore", "2", "--seed", "7", "--write-tests", "test", "--write-traces", "traces"];
	const vitest = [join(folder, "node_modules/.bin/vitest"), "run"];

	const result = await check(folder, ...flags);

	expect(result.findings.map(({ rule }) => rule)).toEqual(["handler-error", "output-too-large", "stale-context"]);
	for (const { rule, trace } of result.findings) expect(readFileSync(join(folder, trace), "utf8")).toContain(rule);
	expect(await check(folder, ...flags)).toEqual(result);
	await expect(run(folder, vitest)).rejects.toThrow(/Tests +3 failed \(3\)/);
	writeFileSync(join(folder, "my notes/extensions/notes.ts"), notes(true));
	expect((await run(folder, vitest)).stdout).toMatch(/Tests +3 passed \(3\)/);
});

test("a worker runs, and reaches no file, program or server of the machine's", async () => {
	let connections = 0;
	const server = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
	onTestFinished(() => void server.close());
	await once(server, "listening");
	const outside = join(createFolder(), "outside.txt");
	const write = `require("node:fs").writeFileSync(${JSON.stringify(outside)}, "")`;
	const worker = `
		const attempts = [
			() => require("node:fs").writeFileSync("inside.txt", ""),
			() => ${write},
			() => require("node:child_process").execFileSync(process.execPath, ["-e", ${JSON.stringify(write)}]),
			() => fetch("http://127.0.0.1:${server.address().port}"),
		];
		Promise.allSettled(attempts.map(async (attempt) => attempt())).then((all) =>
			require("node:worker_threads").parentPort.postMessage(all.map(({ status }) => status).join()));`;
	const folder = createFolder({
		"package.json": JSON.stringify(MANIFEST),
		"work.cjs": worker,
		"extensions/worker.ts": `import { once } from "node:events";
			import { Worker } from "node:worker_threads";
			const ask = async (...args) => (await once(new Worker(...args), "message"))[0];
			export default (pi) => pi.registerCommand("work", {
				async handler(args) {
					if (args) return;
					console.log(await ask(new URL("../work.cjs", import.meta.url)), await ask(${JSON.stringify(worker)}, { eval: true }));
				},
			});`,
	});

	const { findings } = await check(folder);

	const statuses = "fulfilled,rejected,rejected,rejected";
	expect(findings).toMatchObject([
		{ rule: "console-output", message: expect.stringContaining(`${statuses} ${statuses}`) },
	]);
	expect(existsSync(outside)).toBe(false);
	expect(connections).toBe(0);
});
