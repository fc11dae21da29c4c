import { execFileSync } from "node:child_process";
import { scrypt } from "node:crypto";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setInterval as every, setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { modelError, say, toolCall } from "../src/index.ts";
import { inspectPi, installIsolation, loadHost } from "../src/internal.ts";
import { faultOf, start, textResult, tool } from "./support.ts";

afterEach(() => void vi.useRealTimers());

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const atStart = (work) => (pi) => pi.on("session_start", (_, ctx) => void work(ctx, pi));
const command = (work) => (pi) => pi.registerCommand("go", { handler: (_, ctx) => work(ctx, pi) });

describe.for(["real", "fake"])("clock.advance() under %s timers", (timers) => {
	function startWith(work, options = {}) {
		if (timers === "fake") vi.useFakeTimers();
		return start({ extensions: [atStart(work)], ...options });
	}

	test("settles what each timer starts before the next", async () => {
		const polls = [];
		const setup = ({ processes, http }) => {
			processes.on("git", async () => ({ stdout: "git " }));
			http.on("https://ci.test/", { body: "ci " });
		};
		async function poll(ctx, pi) {
			const { stdout } = await pi.exec("git", ["status"]);
			const text = await (await fetch("https://ci.test/")).text();
			polls.push(stdout + text + (await readFile(join(ctx.cwd, "a.txt"), "utf8")));
			setTimeout(poll, MINUTE, ctx, pi).unref();
		}
		const files = { "a.txt": "a" };
		const pi = await startWith((...args) => setTimeout(poll, MINUTE, ...args), { setup, files });
		await pi.clock.advance(10 * MINUTE);
		expect(polls).toEqual(Array(10).fill("git ci a"));
	});

	test("fires timers in order, each at its time", async () => {
		const fired = [];
		const pi = await startWith(() => {
			const began = Date.now();
			const note = (name) => fired.push(`${name} ${Math.floor((Date.now() - began) / MINUTE + 0.01)}`);
			setTimeout(note, 5 * MINUTE, "late");
			const interval = setInterval(note, 2 * MINUTE, "interval");
			setTimeout(() => setTimeout(note, 2 * MINUTE, "nested"), MINUTE);
			setTimeout(() => clearInterval(interval), 5 * MINUTE);
			clearTimeout(setTimeout(note, MINUTE, "cleared"));
		});
		await pi.clock.advance(HOUR);
		expect(fired).toEqual(["interval 2", "nested 3", "interval 4", "late 5"]);
	});

	test("stops just short of a timer, which refresh() sets again", async () => {
		const fired = vi.fn();
		let timer: NodeJS.Timeout;
		const pi = await startWith(() => (timer = setTimeout(fired, MINUTE)));
		for (const count of [0, 1]) {
			await pi.clock.advance(MINUTE - 1);
			expect(fired).toHaveBeenCalledTimes(count);
			await pi.clock.advance(1);
			expect(fired).toHaveBeenCalledTimes(count + 1);
			timer.refresh();
		}
		clearTimeout(timer);
		await pi.clock.advance(HOUR);
		expect(fired).toHaveBeenCalledTimes(2);
	});
});

describe("clock.advance()", () => {
	test("moves each reading of the time, for that instance alone", async () => {
		const { now } = (await start()) && Date;
		const read = () => [
			now(),
			Date.parse(new Date().toISOString()),
			performance.now(),
			process.uptime() * 1000,
			process.hrtime()[0] * 1000,
			Number(process.hrtime.bigint()) / 1e6,
		];
		const before = read();
		const hours = () => read().map((value, index) => Math.abs(Math.round((value - before[index]) / HOUR)));
		const seen = [];
		const extensions = [command(() => void seen.push(hours()))];
		const [moved, other] = [await start({ extensions }), await start({ extensions })];
		await moved.clock.advance(3 * HOUR);
		await moved.command("/go");
		await other.command("/go");
		expect([...seen, hours()]).toEqual([3, 0, 0].map((value) => Array(6).fill(value)));
		expect(new Date().constructor).toBe(Date);
	});

	test("ages the files in memory, and dates new ones by the clock", async () => {
		const ages = [];
		async function work({ cwd }) {
			await writeFile(join(cwd, "own"), "");
			for (const name of ["old", "new", "own"])
				ages.push(Math.abs(Math.round((Date.now() - (await stat(join(cwd, name))).mtimeMs) / HOUR)));
		}
		const pi = await start({ extensions: [command(work)], files: { old: "" } });
		await pi.clock.advance(2 * HOUR);
		pi.fs.write("new", "");
		await pi.command("/go");
		expect(ages).toEqual([2, 0, 0]);
	});

	test("serves node:timers/promises and AbortSignal.timeout", async () => {
		const seen = [];
		async function work() {
			seen.push(await sleep(MINUTE, "slept"));
			try {
				for await (const tick of every(MINUTE, "tick", { signal: AbortSignal.timeout(2.5 * MINUTE) })) seen.push(tick);
			} catch (error) {
				seen.push(error.name, error.cause.name);
			}
		}
		const pi = await start({ extensions: [atStart(work)] });
		await pi.clock.advance(HOUR);
		expect(seen).toEqual(["slept", "tick", "tick", "AbortError", "TimeoutError"]);
	});

	test("serves Pi's own timers: a retry, a dialog's timeout and that of pi.exec", async () => {
		const work = async ({ ui }, pi) => {
			const answer = await ui.confirm("Sure?", "", { timeout: MINUTE });
			ui.notify(`${answer} ${(await pi.exec("serve", [], { timeout: MINUTE })).killed}`);
		};
		const pi = await start({ extensions: [command(work)], settings: { retry: { baseDelayMs: 50_000 } } });
		pi.ui.hold("confirm");
		pi.processes.on("serve", { running: true });
		await Promise.all([pi.command("/go"), pi.clock.advance(3 * MINUTE)]);
		expect(pi.ui.notifications).toMatchObject([{ message: "false true" }]);

		const run = pi.prompt("Hi", [modelError("overloaded"), say("Hello")]);
		await pi.clock.advance(MINUTE);
		expect((await run).text).toBe("Hello");
	});

	test("settles the run that a timer starts, and leaves one that needs more time", async () => {
		const slow = (api) => api.registerTool(tool("slow", () => wait(HOUR).then(() => textResult("done"))));
		const remind = atStart((_, api) => setTimeout(api.sendUserMessage, MINUTE, "Remind me"));
		const pi = await start({ extensions: [slow, remind] });
		pi.model.reply(toolCall("slow"), say("Reminded"));
		await pi.clock.advance(MINUTE);
		expect([pi.model.requests.length, pi.ctx.isIdle()]).toEqual([1, false]);
		await pi.clock.advance(HOUR);
		expect([pi.model.requests.length, pi.ctx.isIdle()]).toEqual([2, true]);
	});

	test("counts a scripted delay", async () => {
		async function work({ ui }, api) {
			ui.notify((await api.exec("build", [])).stdout);
			ui.notify(await (await fetch("https://ci.test/")).text());
			const began = Date.now();
			expect(() => execFileSync("build", { timeout: MINUTE })).toThrow("ETIMEDOUT");
			ui.notify(`${Math.round((Date.now() - began) / MINUTE)} min`);
		}
		const pi = await start({ extensions: [command(work)] });
		pi.processes.on("build", { stdout: "built", delay: HOUR });
		pi.http.on("https://ci.test/", () => ({ body: "passed", delay: HOUR }));
		const done = pi.command("/go");
		for (const messages of [[], ["built"], ["built", "passed", "1 min"]]) {
			await pi.clock.advance(0.9 * HOUR);
			expect(pi.ui.notifications.map(({ message }) => message)).toEqual(messages);
		}
		await done;
	});

	test("leaves the rest of a timer's delay to real time", async () => {
		const pi = await start({ extensions: [command(() => wait(HOUR))] });
		await Promise.all([pi.command("/go"), pi.clock.advance(HOUR - 1)]);
		expect(pi.journal.filter(({ kind }) => kind === "action").at(-1).action).toEqual({
			type: "advance",
			milliseconds: HOUR - 1,
		});
	});

	test("rejects at the first fault", async () => {
		const fail = () => setInterval(() => JSON.parse("{"), MINUTE).unref();
		const pi = await start({ extensions: [atStart(fail)] });
		expect((await faultOf(pi.clock.advance(HOUR))).code).toBe("handler-error");
		expect(pi.errors).toHaveLength(1);
	});

	test("refuses what is no time", async () => {
		const pi = await start();
		for (const given of [-1, Number.NaN, Infinity, "5", undefined])
			await expect(pi.clock.advance(given)).rejects.toThrow("clock.advance() takes a number of milliseconds");
	});
});

describe("on a stopped clock", () => {
	const at = Date.UTC(2030, 0, 1);
	async function stopped(extensions, clock = {}, options = {}) {
		installIsolation();
		const stoppedClock = { at, patience: 50, ...clock };
		const { pi } = await inspectPi(await loadHost(), { extensions, ...options }, { stoppedClock });
		onTestFinished(pi.dispose);
		return pi;
	}
	const elapsed = () => Date.now() - at;

	test("real time fires nothing, and the time stands", async () => {
		const seen = [];
		const pi = await stopped([atStart(() => setInterval(() => seen.push(new Date().toISOString()), 2).unref())]);
		await wait(20);
		await pi.prompt("Hi", [say("Hello")]);
		expect(seen).toEqual([]);
		await pi.clock.advance(4);
		expect(seen).toEqual(["2030-01-01T00:00:00.002Z", "2030-01-01T00:00:00.004Z"]);
	});

	test.for([false, true])("a call that waits makes time jump, just far enough (terminal: %s)", async (terminal) => {
		const seen = [];
		async function work(_, api) {
			const began = Date.now();
			await wait(30);
			await api.exec("build", [], { timeout: 20_000 });
			await fetch("https://ci.test/", { signal: AbortSignal.timeout(20_000) });
			await fetch("https://down.test/", { signal: AbortSignal.timeout(7000) }).catch(() => {});
			seen.push(Date.now() - began);
		}
		const pi = await stopped([command(work), atStart(() => wait(5000))], {}, { terminal });
		pi.processes.on("build", { delay: 500 });
		pi.http.on("https://ci.test/", { delay: 4000 });
		pi.http.on("https://down.test/", { hang: true });
		await pi.command("/go");
		expect(seen).toEqual([11_530]);
		await pi.clock.advance(5000);
	});

	test("a time limit doesn't pass during work on another thread", async () => {
		const work = () => Promise.race([promisify(scrypt)("a", "b", 8, { N: 2 }), wait(5000)]).then(elapsed);
		const seen = [];
		const pi = await stopped([command(async () => void seen.push(await work()))]);
		await pi.command("/go");
		expect(seen).toEqual([0]);
		await pi.clock.advance(5000);
	});

	test("a loop that waits for the time ends", async () => {
		const pi = await stopped([
			command(({ ui }) => {
				while (elapsed() < 200);
				ui.notify("Done");
			}),
		]);
		await pi.command("/go");
		expect(pi.ui.notifications).toHaveLength(1);
	});

	test("a call that time doesn't end is a hang", async () => {
		const ticks = vi.fn();
		const never = command(() => new Promise(() => setInterval(ticks, 1000).unref()));
		const pi = await stopped([never], { maxWait: 10_000 });
		expect((await faultOf(pi.command("/go"))).message).toContain("did not end within 10000 ms");
		expect(ticks).toHaveBeenCalledTimes(10);
	});

	test("the user may act before time jumps", async () => {
		const answer = Promise.withResolvers();
		const seen = [];
		const poll = command(async () => {
			setInterval(() => {}, 100).unref();
			await answer.promise;
			seen.push(elapsed());
		});
		const onBlocked = (waited) => waited === 300 && !answer.resolve();
		await (await stopped([poll], { onBlocked })).command("/go");
		expect(seen).toEqual([300]);
	});

	test("a long advance fires only so many timers", async () => {
		const seen = [];
		const pi = await stopped([atStart(() => setInterval(() => seen.push(elapsed()), 10).unref())], { maxTimers: 2 });
		await pi.clock.advance(HOUR);
		expect(seen).toEqual([10, 20, HOUR]);
	});

	test("dispose() lets a brief timer fire, and reports a long one", async () => {
		const brief = vi.fn();
		const pi = await stopped([atStart(() => [setTimeout(brief, 50), setTimeout(brief, 5000)])]);
		expect((await faultOf(pi.dispose())).message).toContain("a timeout of 5000 ms");
		expect(brief).toHaveBeenCalledOnce();
	});
});
