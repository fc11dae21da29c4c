import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { say } from "../src/index.ts";
import { traceOf } from "../src/testing/trace.ts";
import { start, textResult, tool } from "./support.ts";

test("the trace has processes, dialogs and notifications in the order in which they happened", async () => {
	const pi = await start();
	pi.api.registerCommand("ship", {
		async handler(_, ctx) {
			await pi.api.exec("git", ["status"]);
			await ctx.ui.confirm("Push?", "");
			await pi.api.exec("git", ["push"]);
			ctx.ui.notify("Pushed");
		},
	});
	pi.processes.on("git", {});
	pi.ui.answer("confirm", true);
	await pi.command("/ship");
	expect(traceOf(pi.journal)).toEqual([
		'command  "/ship"',
		'process  "git status"',
		'dialog   confirm("Push?") → true',
		'process  "git push"',
		'notify   "Pushed"',
	]);
});

test("the trace masks a key in a call and in its command line", async () => {
	const pi = await start();
	pi.processes.on("curl", {});
	await pi.callTool("bash", { command: "curl -H 'Authorization: Bearer sk-12345' https://a.test" });
	const lines = traceOf(pi.journal).filter((line) => line.includes("curl"));
	expect(lines.map((line) => /Authorization: \*\*\*' https/.test(line))).toEqual([true, true]);
});

test("the trace has restarts and moves in the tree", async () => {
	const pi = await start();
	await pi.prompt("Hi", [say("Hello")]);
	const { id } = pi.session.entries.findLast((entry) => entry.message?.role === "user");
	await pi.session.restart();
	await pi.session.navigate(id);
	expect(traceOf(pi.journal).slice(2)).toEqual([
		"action   pi.session.restart()",
		`action   pi.session.navigate("${id}")`,
	]);
});

test("session.entries are copies, so a later change of history shows", async () => {
	const pi = await start();
	const state = { count: 0 };
	pi.api.appendEntry("counter", state);
	const before = pi.session.entries;
	state.count++;
	expect([before.at(-1).data, pi.session.entries.at(-1).data]).toEqual([{ count: 0 }, { count: 1 }]);
});

test("a tool's updates are each kept as they were, and share what is unchanged", async () => {
	setFlagsFromString("--expose-gc");
	const collect = runInNewContext("gc");
	const heapUsed = () => collect() ?? process.memoryUsage().heapUsed;
	const count = 3000;
	const rows = Array.from({ length: count }, (_, row) => ({ row, text: `This is row ${row}.` }));
	const update = (length) => {
		const some = rows.slice(0, length);
		return textResult(some.map(({ text }) => text).join("\n"), { rows: some });
	};
	const pi = await start();
	pi.api.registerTool(
		tool("scan", async (_id, _args, _signal, onUpdate) => {
			for (let length = 1; length <= count; length++) onUpdate(update(length));
			return textResult("Done");
		}),
	);
	const before = heapUsed();
	const { updates } = await pi.callTool("scan");
	// Whole copies take over 500 MB.
	expect(heapUsed() - before).toBeLessThan(40e6);
	for (const length of [1, 33, 500, count]) expect(updates[length - 1]).toEqual(update(length));
});
