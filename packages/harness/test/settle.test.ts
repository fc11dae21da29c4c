import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createFakePi, say } from "../src/index.ts";
import { faultOf, start } from "./support.ts";

afterEach(() => void vi.useRealTimers());

/** Starts a job when a run ends, and doesn't wait for it. */
const inBackground = (job) => (pi) => pi.on("agent_end", (_, ctx) => void job(pi, ctx));

const gitStatus = inBackground(async (pi, ctx) => {
	const branch = await pi.exec("git", ["branch"]);
	const status = await pi.exec("git", ["status"]);
	ctx.ui.setStatus("git", branch.stdout + status.stdout);
});
const setup = ({ processes }) => processes.on("git", { stdout: "x" });

describe("settle()", () => {
	test("waits for the children that a handler didn't await", async () => {
		const pi = await start({ extensions: [gitStatus], setup });
		await pi.prompt("Hi", [say("Hello")]);
		await pi.settle();
		expect(pi.ui.status).toEqual({ git: "xx" });
	});

	test("waits for a brief timer, and for the run that it starts", async () => {
		const pi = await start();
		pi.api.on("agent_end", () => void (pi.model.requests.length < 2 && setTimeout(pi.api.sendUserMessage, 30, "More")));
		pi.model.reply(say("One"), say("Two"));
		await pi.prompt("Hi");
		await pi.settle();
		expect(pi.model.requests).toHaveLength(2);
	});

	test("doesn't wait for an interval or a long timer", async () => {
		const fired = vi.fn();
		const pi = await start();
		pi.api.on("agent_end", () => void [setTimeout(fired, 60_000).unref(), setInterval(fired, 60_000).unref()]);
		await pi.prompt("Hi", [say("Hello")]);
		await pi.settle();
		expect(fired).not.toHaveBeenCalled();
	});
});

describe("dispose()", () => {
	test("lets a background job end before Pi quits", async () => {
		const pi = await createFakePi({ extensions: [gitStatus], setup });
		await pi.prompt("Hi", [say("Hello")]);
		await pi.dispose();
		expect(pi.ui.status).toEqual({ git: "xx" });
	});

	test("quits under the job in print mode, as `pi -p` does", async () => {
		const pi = await createFakePi({ extensions: [gitStatus], setup, mode: "print" });
		await pi.prompt("Hi", [say("Hello")]);
		expect((await faultOf(pi.dispose())).code).toBe("stale-context");
	});

	test.for(["memory", "disk"])("rejects for a job that fails after reading files in %s", async (storage) => {
		const job = inBackground(async (_, { cwd }) => {
			for (let count = 0; count < 12; count++) await readFile(join(cwd, "a.txt"));
			throw new Error("The index is damaged");
		});
		const pi = await createFakePi({ extensions: [job], files: { "a.txt": "a" }, storage });
		await pi.prompt("Hi", [say("Hello")]);
		expect((await faultOf(pi.dispose())).message).toContain("The index is damaged");
	});

	test("lets session_shutdown wait under fake timers", async () => {
		const ended = vi.fn();
		const wait = () => new Promise((resolve) => setTimeout(resolve, 50));
		vi.useFakeTimers();
		const pi = await createFakePi({ extensions: [(pi) => pi.on("session_shutdown", () => wait().then(ended))] });
		await pi.dispose();
		expect(ended).toHaveBeenCalledOnce();
		expect(vi.getTimerCount()).toBe(0);
	});
});

describe("a call that the test doesn't await", () => {
	const slow = (pi) => pi.registerCommand("slow", { handler: () => new Promise((resolve) => setTimeout(resolve, 20)) });

	test("is a fault under strict", async () => {
		const pi = await createFakePi({ extensions: [slow], strict: true });
		pi.command("/slow");
		const fault = await faultOf(pi.dispose());
		expect(fault).toMatchObject({ code: "call-unawaited", message: expect.stringContaining('pi.command("/slow")') });
	});

	test("is none if something waits for it, or by default", async () => {
		const [strict, lax] = [
			await createFakePi({ extensions: [slow], strict: true }),
			await start({ extensions: [slow] }),
		];
		lax.command("/slow");
		await Promise.all([strict.command("/slow").catch(() => {}), strict.dispose(), lax.dispose()]);
		expect([...strict.errors, ...lax.errors]).toEqual([]);
	});
});
