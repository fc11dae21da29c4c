import { fileURLToPath } from "node:url";
import { locatePi, OLDEST_PI } from "@pi-testkit/harness/host";
import { expect, test } from "vitest";
import { explore, reproduce } from "../src/explore.ts";
import { createFakePi } from "../src/index.ts";

const TODO = fileURLToPath(
	new URL("../examples/extensions/todo.ts", import.meta.resolve("@earendil-works/pi-coding-agent")),
);

test("finds both bugs of Pi's todo.ts, each in the fewest steps", async () => {
	const { findings, exercised, coverage } = await explore({ extensions: [TODO], runs: 0 });

	// The oldest Pi's copy has a third.
	expect(findings.map(({ rule, steps }) => [rule, ...steps.map(({ type }) => type)])).toEqual([
		...(locatePi().version === OLDEST_PI ? [["renderer-failed", "callTool"]] : []),
		["entry-changed", "callTool", "callTool"],
		["tool-error", "callTool", "reload", "callTool"],
	]);
	expect(exercised).toMatchObject({ tools: ["todo"], commands: ["todos"], alwaysFailed: [] });
	expect(coverage.covered / coverage.statements).toBeGreaterThan(0.9);
});

function stack(pi) {
	let depth = 0;
	pi.registerCommand("pop", { handler: async (_args, ctx) => ctx.ui.setStatus("depth", String(--depth)) });
	pi.on("session_info_changed", () => {});
}

test("shrinks the steps that break an invariant, and says what it never reached", async () => {
	const invariant = (pi) => expect(Number(pi.ui.status.depth ?? 0)).toBeGreaterThan(-2);

	const { findings, exercised } = await explore({ extensions: [stack], mode: "tui", runs: 2, invariant });

	expect(findings).toMatchObject([{ rule: "invariant", steps: [{ type: "command" }, { type: "command" }] }]);
	expect(exercised.unreached.events).toEqual(["session_info_changed"]);
});

test("reproduce() runs steps in a world that goes wrong", async () => {
	const late = (pi) => pi.on("agent_end", (_event, ctx) => void setTimeout(() => ctx.cwd, 300_000).unref());
	const steps = (seconds) => async (pi, world) => {
		await pi.prompt("Hello");
		await pi.session.new();
		await world.passSeconds(seconds);
	};

	expect(await reproduce({ extensions: [late] }, steps(200))).toEqual([]);
	expect(await reproduce({ extensions: [late] }, steps(400))).toMatchObject([{ rule: "stale-context" }]);
});

test("reproduce() rejects where its steps say nothing", async () => {
	const broken = () => null.x;

	await expect(reproduce({ extensions: [broken] })).rejects.toThrow("Pi did not start");
	await expect(reproduce({ files: { "a.txt": "" } })).rejects.toThrow("Pi loaded no extension");
	const answer = (pi, world) => [world.answer("confirm", true), pi.command("/pop")][1];
	await expect(reproduce({ extensions: [stack] }, answer)).rejects.toThrow("Nothing opened");
	await expect(reproduce({ extensions: [stack] }, (pi) => pi.command("/renamed"))).rejects.toThrow(
		'Pi refused the step await pi.command("/renamed")',
	);
});

test.for([
	[() => explore(), /nothing to explore/],
	[() => explore({ extensions: [stack], runs: -1 }), /runs must be a whole number from 0, not -1/],
	[() => explore({ extensions: [stack], seed: "1" }), /seed must be a whole number/],
	[() => explore({ extensions: [stack], sede: 1 }), /sede/],
	[() => reproduce({ extensions: [stack], conditions: { programs: "gone" } }), /programs is one of working/],
])("refuses bad options: $1", async ([call, cause]) => {
	await expect(call()).rejects.toThrow(cause);
});

test("a test that runs after the explorer still tells Pi's own programs from an extension's", async () => {
	await reproduce({ extensions: [stack] }, (pi) => pi.command("/pop"));

	await using pi = await createFakePi({ terminal: true, strict: true });

	expect(pi.processes.calls).toEqual([]);
});

test("a test that runs after the explorer still gets the line that ends the process", async () => {
	await reproduce({ extensions: [stack] }, (pi) => pi.command("/pop"));
	const quit = (pi) => pi.registerCommand("end", { handler: async () => void process.kill(process.pid, "SIGKILL") });

	await using pi = await createFakePi({ extensions: [quit] });

	await expect(pi.command("/end")).rejects.toThrow(/explore\.test\.ts:\d+/);
});
