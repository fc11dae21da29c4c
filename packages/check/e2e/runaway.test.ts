import { describe } from "vitest";
import { extension, pack, testFixtures } from "../test/fixtures.ts";

const one = (...lines) => pack({ "extensions/a.ts": extension(...lines) });

describe("without waiting for the time limit", () => {
	testFixtures(
		{ timeout: 3600, explore: 0 },
		{
			"process.exit, after a fault that is still reported": {
				files: one('pi.on("session_start", () => null.x);', 'pi.on("turn_end", () => process.exit(0));'),
				finds: ["error handler-error extensions/a.ts:2", "error process-exit extensions/a.ts:3"],
			},
			"a process that dies": {
				files: one("process._kill(process.pid, 9);"),
				finds: ["error process-exit extensions/a.ts"],
				says: [/SIGKILL/],
			},
			"a promise that never settles": {
				files: one('pi.on("input", () => new Promise(() => {}));'),
				finds: ["error hang extensions/a.ts:2"],
			},
			"a wait without end is no milder after a missing program": {
				files: one('pi.on("input", async () => { await pi.exec("git", []); await new Promise(() => {}); });'),
				finds: ["error hang extensions/a.ts:2"],
			},
			"a start that stalls": {
				files: one(
					'pi.on("session_start", ({ reason }, { mode }) => reason === "startup" && mode === "tui" ? new Promise((done) => setTimeout(done, 2500)) : undefined);',
				),
				finds: ["warning start-slow extensions/a.ts:2"],
			},
			"a loop that never ends": { files: one("for (;;);"), finds: ["error hang extensions/a.ts:2"] },
			"runs without end": {
				files: one('pi.on("agent_end", () => pi.sendUserMessage("Again", { deliverAs: "followUp" }));'),
				finds: ["error hang extensions/a.ts:2"],
			},
		},
	);
});

describe("at the time limit", () => {
	testFixtures(
		{ timeout: 5 },
		{
			"a call that blocks the process": {
				files: one("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);"),
				finds: ["error hang extensions/a.ts"],
				says: [/5 s/],
			},
		},
	);
});
