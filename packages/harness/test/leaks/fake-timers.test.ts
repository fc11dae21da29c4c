import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { startWithProbe } from "../processes/support.ts";
import { cases } from "./fixtures/fake-timer-cases.ts";

afterEach(() => {
	vi.restoreAllMocks();
	vi.useRealTimers();
});

test.for(Object.keys(cases))("under vitest's fake timers, %s", async (name) => {
	vi.useFakeTimers();
	await cases[name]({ advance: vi.advanceTimersByTime, restore: vi.useRealTimers });
});

test("the same holds under node:test's", () => {
	const args = ["--test-reporter=tap", join(import.meta.dirname, "fixtures/under-node-test.ts")];
	const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 50_000 });
	expect(stdout).toContain(`# pass ${Object.keys(cases).length}\n# fail 0`);
});

test("timers may be faked after the start", async () => {
	const { pi, asExtension } = await startWithProbe();
	vi.useFakeTimers();
	await asExtension((_pi, ctx) => setTimeout(() => ctx.ui.notify(process.env.HOME), 5000));
	await vi.advanceTimersByTimeAsync(5000);
	expect(pi.ui.notifications).toMatchObject([{ message: pi.fs.home }]);
});

test("a faked interval that is cleared by its number, or by the test, is no leak", async () => {
	vi.useFakeTimers();
	const { pi, asExtension } = await startWithProbe();
	await asExtension(() => setInterval(() => {}, 1000));
	vi.clearAllTimers();
	const id = await asExtension(() => Number(setInterval(() => {}, 1000)));
	vi.useRealTimers();
	await asExtension(() => clearInterval(id));
	await pi.dispose();
	expect(pi.errors).toEqual([]);
});

test("a spy on a timer function sees the extension's calls", async () => {
	const { asExtension } = await startWithProbe();
	vi.spyOn(globalThis, "setInterval");
	await asExtension(() => clearInterval(setInterval(() => {}, 1234)));
	expect(setInterval).toHaveBeenCalledWith(expect.any(Function), 1234);
});
