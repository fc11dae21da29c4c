import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createPiFs, type FakePi, say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import { createSessionScope, type SessionScope } from "../src/session-scope.ts";
import { EXPLORING, findings, warnings } from "./support.ts";

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** An extension that does this with its scope in its factory, and that at `/go`. */
function scoped(atLoad: (scope: SessionScope) => unknown, atCommand = (_scope: SessionScope): unknown => {}) {
	const results: unknown[] = [];
	const extension = (pi) => {
		const scope = createSessionScope(pi, "poller");
		atLoad(scope);
		pi.registerCommand("go", {
			handler: async () => void results.push(await Promise.resolve(atCommand(scope)).catch((error) => error)),
		});
	};
	const setup = ({ processes }) => void processes.on("taskkill", {});
	return { options: { extensions: [extension], setup }, results };
}

test("jobs start after start-up, never overlap, and can be stopped", async ({ createPi }) => {
	const log: string[] = [];
	const { options } = scoped((scope) => {
		scope.background((_ctx, signal) => once(signal, "abort"));
		scope.after(150_000, () => log.push("stopped before it ran"))();
		const stop = scope.every(60_000, async () => {
			log.push("start");
			await sleep(100_000);
			log.push("end");
		});
		scope.after(200_000, stop);
	});
	const pi = await createPi(options);

	await pi.clock.advance(150_000);
	expect(log).toEqual(["start", "end"]);

	await pi.clock.advance(1_000_000);
	expect(log).toEqual(["start", "end", "start", "end"]);
});

test.for<[string, (pi: FakePi) => Promise<unknown>]>([
	["a reload", (pi) => pi.session.reload()],
	["/new", (pi) => pi.session.new()],
	["a fork", (pi) => pi.session.fork(pi.session.leafId as string, { position: "at" })],
	["exit", (pi) => pi.session.restart()],
])("timers, jobs and children end at %s, and none sees a stale ctx", async ([, end], { createPi }) => {
	const log: string[] = [];
	const late = Promise.withResolvers<void>();
	let loads = 0;
	const { options } = scoped((scope) => {
		if (loads++ > 0) return;
		scope.every(60_000, (ctx) => log.push(`tick ${ctx.mode}`));
		scope.background(() => scope.exec("watch").finally(() => log.push("child ended")));
		scope.background(async (ctx, signal) => {
			signal.addEventListener("abort", () => late.resolve());
			await late.promise;
			ctx.ui.notify("too late");
			log.push("went on");
		});
	});
	const pi = await createPi({
		...options,
		setup(world) {
			options.setup(world);
			world.processes.on("watch", { running: true });
		},
	});
	await pi.prompt("Hi", [say("Hello")]);
	await pi.clock.advance(1000);

	await end(pi);
	await pi.clock.advance(600_000);

	expect(log).toEqual(["tick tui", "child ended"]);
	expect(pi.ui.notifications).toEqual([]);
});

test("a job that outlives the session holds nothing up for long, and stops at its next use of ctx", async ({
	createPi,
}) => {
	const release = Promise.withResolvers<void>();
	let loads = 0;
	let wentOn = false;
	const { options } = scoped((scope) => {
		if (loads++ > 0) return;
		scope.background(async (ctx) => {
			await release.promise;
			wentOn = ctx.hasUI;
		});
	});
	const pi = await createPi(options);
	await pi.clock.advance(10);

	await pi.session.reload();
	release.resolve();
	await pi.settle();

	expect([wentOn, pi.errors]).toEqual([false, []]);
});

test.for(["tui", "print"] as const)(
	"in %s mode a failure is told once, and the job goes on",
	async (mode, { createPi }) => {
		using stderr = vi.spyOn(console, "error").mockImplementation(() => {});
		const outcomes = ["Offline", "Offline", undefined, "Offline"];
		const { options } = scoped((scope) =>
			scope.every(60_000, () => {
				const failure = outcomes.shift();
				if (failure) throw new Error(`\x1b[31m${failure}`);
			}),
		);
		const pi = await createPi({ ...options, mode });

		await pi.clock.advance(600_000);

		expect([...warnings(pi), ...stderr.mock.calls.flat()]).toEqual(["poller: Offline", "poller: Offline"]);
	},
);

test("a program gets its input and the project's folder, and an exit code is no error", async ({ createPi }) => {
	const input = "語".repeat(100_000);
	const { options, results } = scoped(
		() => {},
		(scope) => scope.exec("cat", [], { input }),
	);
	const pi = await createPi(options);
	pi.processes.on("cat", async (_call, { stdin }) => ({ stdout: await text(stdin), stderr: "Odd", code: 3 }));
	await pi.command("/go");
	pi.processes.on("cat", { code: 1 });
	await pi.command("/go");

	expect(results).toEqual([
		{ code: 3, stdout: input, stderr: "Odd" },
		{ code: 1, stdout: "", stderr: "" },
	]);
	expect(pi.processes.calls[0]?.cwd).toBe(pi.fs.cwd);
});

test.for<[string, (scope: SessionScope) => unknown, object]>([
	[
		"missing",
		(scope) => scope.exec("gone"),
		{ code: "ENOENT", message: "gone was not found. Install it, or put it on the PATH." },
	],
	["missing at spawn", (scope) => scope.spawn("gone"), { code: "ENOENT" }],
	["out of time", (scope) => scope.exec("watch", [], { timeout: 20 }), { message: "watch took more than 0.02 s." }],
	["aborted", (scope) => scope.exec("watch", [], { signal: AbortSignal.abort() }), { name: "AbortError" }],
	["given a month", (scope) => scope.exec("watch", [], { timeout: 30 * 86_400_000 }), { name: "RangeError" }],
])("a program that is %s is an error that can be handled", async ([, run, error], { createPi }) => {
	const { options, results } = scoped(() => {}, run);
	const pi = await createPi(options);
	pi.processes.on("gone", { missing: true });
	pi.processes.on("watch", { running: true });

	await pi.command("/go");

	expect(results).toMatchObject([error]);
});

test.for(["ends", "is interrupted"])(
	"when the real pi -p %s, so does a grandchild",
	{ timeout: 60_000 },
	async (how, { skip }) => {
		skip(process.platform === "win32", "It needs sh and signals.");
		using fs = createPiFs({ storage: "disk" });
		const cli = fileURLToPath(new URL("bundle/cli.js", import.meta.resolve("@earendil-works/pi-coding-agent")));
		const args = [
			cli,
			"-e",
			join(import.meta.dirname, "scoped.ts"),
			"-p",
			how === "ends" ? "/start" : "/start and wait",
		];
		const env = { PATH: process.env.PATH, HOME: fs.home, PI_OFFLINE: "1", ANTHROPIC_API_KEY: "unused" };
		const child = spawn(process.execPath, args, { cwd: fs.cwd, env, stdio: ["ignore", "ignore", "pipe"] });
		const exited = once(child, "exit");
		const [printed] = await once(child.stderr, "data");
		const pid = /^pid (\d+)/.exec(printed)?.[1] ?? expect.fail(String(printed));

		if (how !== "ends") child.kill("SIGINT");

		expect(await exited).toEqual(how === "ends" ? [0, null] : [null, "SIGINT"]);
		await expect.poll(() => String(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout)).toMatch(/^\s*(Z|$)/);
	},
);

test("under exploration, no job overlaps itself, leaks or ends Pi", EXPLORING, async () => {
	const { options } = scoped(
		(scope) => {
			let active = 0;
			scope.every(300_000, async (ctx) => {
				ctx.ui.setStatus("overlap", ++active > 1 ? "yes" : undefined);
				await scope.exec("git", ["status"], { timeout: 2000 }).finally(() => active--);
			});
		},
		(scope) => scope.spawn("server").then(() => "started"),
	);
	const invariant = (pi) => expect(pi.ui.status.overlap).toBeUndefined();

	expect(await findings({ ...options, mode: "tui", invariant })).toEqual([]);
});
