import { spawn } from "node:child_process";
import { readFile, watch, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { startWithProbe } from "../processes/support.ts";
import { faultOf, start } from "../support.ts";

function fail() {
	throw new Error("boom");
}

const ways = {
	"a timer that throws": () => setTimeout(fail),
	"a timer that rejects": () => setTimeout(async () => fail()),
	"an immediate that throws": () => setImmediate(fail),
	"a promise that a timer drops": () => setTimeout(() => void Promise.resolve().then(fail)),
	"a tick that throws": () => process.nextTick(fail),
	"a file callback that throws": () => readFile(import.meta.filename, fail),
	"a child's listener that throws": () => spawn("echo").stdout.on("data", fail),
	"a watcher's listener that throws": ({ cwd }) => {
		const watcher = watch(cwd, () => fail(watcher.close()));
		writeFileSync(`${cwd}/a`, "");
	},
};

test.for(Object.keys(ways))("%s is one fault of its own instance", async (way) => {
	const bystander = await start();
	const { pi, asExtension } = await startWithProbe({ allowFaults: ["handler-error"] });
	pi.processes.on("echo", { stdout: "a" });
	await asExtension((_pi, ctx) => void ways[way](ctx));
	await vi.waitUntil(() => pi.errors.length, { timeout: 30_000, interval: 5 });
	await pi.dispose();

	expect(pi.errors).toMatchObject([
		{ code: "handler-error", message: expect.stringMatching(/^probe threw in .*: boom$/) },
	]);
	expect(bystander.errors).toEqual([]);
});

test("a missing program with no error listener is a fault, as it would crash Pi", async () => {
	const { pi, asExtension } = await startWithProbe();
	pi.processes.on("notify-send", { missing: true });
	const fault = await faultOf(asExtension(() => void spawn("notify-send")).then(pi.dispose));
	expect(fault.message).toContain("spawn notify-send ENOENT");
});

test("a timer that uses a stale ctx is one fault, which the next call rejects with", async ({ onTestFinished }) => {
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const { pi, asExtension } = await startWithProbe();
	await asExtension((_pi, ctx) => setTimeout(() => ctx.ui.notify("late"), 1000));
	await pi.session.reload();
	vi.advanceTimersByTime(1000);

	expect((await faultOf(asExtension(() => {}))).code).toBe("stale-context");
	expect(pi.errors).toHaveLength(1);
});
