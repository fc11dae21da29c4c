import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { exit } from "node:process";
import { promisify } from "node:util";
import { createPiFs } from "@pi-testkit/fs";
import { onExit } from "signal-exit";
import { describe, expect, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { createFakePi } from "../../src/index.ts";
import { startWithProbe } from "../processes/support.ts";
import { faultOf, start, tool } from "../support.ts";

const EVENTS = ["beforeExit", "exit", "SIGTERM"];
const counts = () => EVENTS.map((event) => process.listenerCount(event));

async function startWithHooks(options = {}) {
	const ran = [];
	function hooks(api) {
		for (const event of EVENTS) process.on(event, () => ran.push([event, homedir()]));
		api.registerCommand("bye", { handler: (_, ctx) => ctx.shutdown() });
	}
	return { pi: await start({ ...options, extensions: [hooks] }), ran };
}

describe("an extension's hooks on the process", () => {
	test.for([
		["dispose()", (pi) => pi.dispose()],
		["ctx.shutdown()", (pi) => pi.command("/bye")],
	])("run once in their instance, and go, at %s", async ([, quit]) => {
		await start();
		const before = counts();
		const [{ pi, ran }, other] = [await startWithHooks(), await startWithHooks()];

		await quit(pi);
		expect([ran, other.ran]).toEqual([[["exit", pi.fs.home]], []]);

		await Promise.all([pi.dispose(), other.pi.dispose()]);
		expect(ran).toHaveLength(1);
		expect(counts()).toEqual(before);
	});

	test("run at a restart, and not at a reload", async () => {
		const { pi, ran } = await startWithHooks();
		await pi.session.reload();
		expect(ran).toHaveLength(0);
		await pi.session.restart();
		expect(ran).toHaveLength(2);
		await pi.dispose();
		expect(ran).toHaveLength(3);
	});

	test("include beforeExit where Pi ends by itself", async () => {
		const { pi, ran } = await startWithHooks({ mode: "print" });
		await pi.dispose();
		expect(ran.map(([event]) => event)).toEqual(["beforeExit", "exit"]);
	});

	test("run in their instance for a signal that the test emits", async () => {
		const { pi, ran } = await startWithHooks();
		process.emit("SIGTERM");
		expect(ran).toEqual([["SIGTERM", pi.fs.home]]);
	});

	test("run in their instance when the test takes one from the list", async () => {
		const { pi, ran } = await startWithHooks();
		process.listeners("SIGTERM").at(-1)();
		expect(ran).toEqual([["SIGTERM", pi.fs.home]]);
	});

	test("are all that removeAllListeners takes", async () => {
		const other = await startWithHooks();
		const { asExtension } = await startWithProbe();
		const before = counts();
		await asExtension(() => void process.on("exit", () => {}).removeAllListeners("exit"));
		expect(counts()).toEqual(before);
		await other.pi.dispose();
		expect(other.ran).toHaveLength(1);
	});

	test("go with those on the output", async () => {
		const before = process.stdout.listenerCount("resize");
		await (await start({ extensions: [() => process.stdout.on("resize", () => {})] })).dispose();
		expect(process.stdout.listenerCount("resize")).toBe(before);
	});

	test("may throw, which is a fault, or exit, which isn't", async () => {
		const disposeWith = async (hook) => (await start({ extensions: [() => process.once("exit", hook)] })).dispose();
		expect((await faultOf(disposeWith(() => JSON.parse("{")))).message).toContain("its hook on the process's exit");
		await disposeWith(() => process.exit());
	});

	test("don't excuse a leak, since pi -p would never get to them", async () => {
		function poller() {
			const timer = setInterval(() => {}, 1000);
			process.on("exit", () => clearInterval(timer));
		}
		expect((await faultOf((await start({ extensions: [poller] })).dispose())).code).toBe("handle-leaked");
	});

	test("run at quit if they were added as the extension was loaded by path", async () => {
		const source = `import { writeFileSync } from "node:fs";
			process.on("exit", () => writeFileSync("bye.txt", "Bye"));
			export default () => {};`;
		using fs = createPiFs({ files: { ".pi/extensions/a.ts": source } });
		await (await start({ fs })).dispose();
		expect(fs.read("bye.txt")).toBe("Bye");
	});

	test("stay in the instance if they were added as the test imported the extension", async () => {
		const { stdout } = await promisify(execFile)(process.execPath, [
			join(import.meta.dirname, "fixtures/imports-hooked.ts"),
		]);
		const seen = Object.fromEntries(
			stdout
				.trim()
				.split("\n")
				.map((line) => line.split(/ (.*)/)),
		);
		const { instance } = seen;
		expect(seen).toEqual({
			instance: expect.any(String),
			extension: instance,
			neighbour: instance,
			test: process.cwd(),
		});
	}, 30_000);

	test("include those of signal-exit", async () => {
		for (const _instance of ["loads it", "finds it loaded"]) {
			const ran = [];
			const { pi, asExtension } = await startWithProbe();
			await asExtension(() => {
				onExit(() => void ran.push("last"), { alwaysLast: true });
				onExit((...args) => void ran.push([homedir(), ...args]));
				onExit(() => void ran.push("removed"))();
			});
			await pi.dispose();
			expect(ran).toEqual([[pi.fs.home, 0, null], "last"]);
		}
	});
});

describe("process-exit", () => {
	test.for([
		["process.exit(0)", () => process.exit(0)],
		["process.exit()", () => exit()],
		['process.kill(process.pid, "SIGTERM")', () => process.kill(process.pid)],
	])("%s is a fault with its line, and doesn't return", async ([call, end]) => {
		const { asExtension } = await startWithProbe();
		let wentOn = false;
		const fault = await faultOf(asExtension(() => (wentOn = [end()].length > 0)));
		expect(fault.code).toBe("process-exit");
		expect(fault.message).toContain(`probe called ${call}`);
		expect(fault.message).toMatch(/Called at .*exit\.test\.ts:\d+/);
		expect(fault.message).not.toContain("After it");
		expect(wentOn).toBe(false);
	});

	test("in a factory, and in a tool, whose errors Pi catches", async () => {
		expect((await faultOf(createFakePi({ extensions: [() => process.exit(1)] }))).code).toBe("process-exit");
		const pi = await start({ extensions: [(api) => api.registerTool(tool("end", () => process.exit(1)))] });
		expect((await faultOf(pi.callTool("end", {}))).code).toBe("process-exit");
	});

	test("a signal that the extension sends itself and listens for reaches only its hook", async () => {
		needs("signals");
		const { asExtension } = await startWithProbe();
		const send = (resolve) => process.once("SIGUSR2", resolve).kill(process.pid, "SIGUSR2");
		expect(await asExtension(() => new Promise(send))).toBe("SIGUSR2");
	});

	test("fails a file under node --test", async () => {
		const file = join(import.meta.dirname, "fixtures/exits.ts");
		const failure = await promisify(execFile)(process.execPath, ["--test", file]).catch((error) => error);
		expect(failure).toMatchObject({ code: 1, stdout: expect.stringContaining("called process.exit(0)") });
	}, 30_000);
});
