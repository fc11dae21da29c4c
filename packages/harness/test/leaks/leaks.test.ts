import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, unwatchFile, watch, watchFile } from "node:fs";
import { watch as watchEach } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { setInterval as importedSetInterval } from "node:timers";
import { setInterval as every, setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { loadHost } from "../../src/internal.ts";
import { startFakePi } from "../../src/testing/start.ts";
import { faultOf, start } from "../support.ts";

const noop = () => {};
const HOUR = 3_600_000;
const source = readFileSync(import.meta.filename, "utf8").split("\n");

/** An instance whose extension calls `open` at the start of the session, and `close` at its end. */
function startWith(open, close = noop, options = {}) {
	function leaky(pi) {
		let handle: unknown;
		pi.on("session_start", (_event, ctx) => {
			handle = open(ctx, pi);
		});
		pi.on("session_shutdown", () => void close(handle));
	}
	const setup = ({ processes }) => processes.on("serve", { running: true });
	return start({ extensions: [leaky], setup, ...options });
}

function withSignal(open) {
	const controller = new AbortController();
	Promise.resolve(open(controller.signal)).catch(noop);
	return controller;
}
const abort = (controller) => controller.abort();

/** Each on one line, which the fault must name. */
const kinds = {
	interval: [() => setInterval(noop, 500), (timer) => clearInterval(timer), "an interval of 500 ms"],
	"interval, cleared by number": [() => +setInterval(noop, 500), (id) => clearInterval(id), "an interval"],
	"imported interval": [() => importedSetInterval(noop, 5), (timer) => timer.close(), "an interval of 5 ms"],
	timeout: [() => setTimeout(noop, HOUR), (timer) => clearTimeout(timer), "a timeout of 3600000 ms"],
	sleep: [() => withSignal((signal) => sleep(HOUR, 0, { signal })), abort, "a timeout"],
	"interval loop": [() => withSignal((signal) => every(HOUR, 0, { signal }).next()), abort, "an interval"],
	watcher: [({ cwd }) => watch(cwd, noop), (watcher) => watcher.close(), "a watcher on "],
	"watcher loop": [({ cwd }) => withSignal((signal) => watchEach(cwd, { signal }).next()), abort, "a watcher"],
	poller: [({ cwd }) => watchFile(cwd, noop) && cwd, (path) => unwatchFile(path), "a watcher"],
	server: [() => createServer().listen(0, "127.0.0.1"), (server) => server.close(), "a listening server"],
	child: [() => spawn("serve", ["-v"]), (child) => child.kill(), "the child process `serve -v`"],
	"pi.exec": [(_, pi) => withSignal((signal) => pi.exec("serve", [], { signal })), abort, "the child process"],
};

describe.for(["memory", "disk"])("on %s", (storage) => {
	test.for(Object.keys(kinds))("%s: if left open, it is reported with its line", async (kind) => {
		const [open, , description] = kinds[kind];
		const pi = await startWith(open, noop, { storage });
		const { message } = await faultOf(pi.dispose());

		expect(pi.errors.map(({ code }) => code)).toEqual(["handle-leaked"]);
		expect(message).toContain(`leaky left ${description}`);
		const [, file, line] = /Created at (.*):(\d+)/.exec(message);
		expect(file).toBe(import.meta.filename);
		expect(source[line - 1]).toMatch(new RegExp(`^\\t"?${kind}"?: `));
	});

	test.for(Object.keys(kinds))("%s: if closed at shutdown, it is not", async (kind) => {
		const pi = await startWith(kinds[kind][0], kinds[kind][1], { storage });
		await pi.dispose();
		expect(pi.errors).toEqual([]);
	});
});

test.for([
	["an unref'd interval", () => setInterval(noop, 500).unref()],
	["an unref'd sleep", () => sleep(HOUR, 0, { ref: false })],
	["a brief timeout", () => setTimeout(noop, 50)],
	["AbortSignal.timeout", () => AbortSignal.timeout(HOUR)],
	["an unref'd watcher", ({ cwd }) => watch(cwd, noop).unref()],
	["a watcher that is not persistent", ({ cwd }) => watch(cwd, { persistent: false })],
	["an unref'd server", () => createServer().listen(0, "127.0.0.1").unref()],
	["an unref'd child without pipes", () => spawn("serve", { stdio: "ignore" }).unref()],
	["the timer of one of Pi's dialogs", (ctx) => ctx.ui.confirm("Sure?", "", { timeout: HOUR })],
])("%s is no leak", async ([, open]) => {
	const setup = ({ processes, ui }) => {
		processes.on("serve", { running: true });
		if (String(open).includes("confirm")) ui.hold("confirm");
	};
	const pi = await startWith(open, noop, { setup });
	await pi.dispose();
	expect(pi.errors).toEqual([]);
});

test.for([
	[
		"a brief timeout that sets itself again",
		() =>
			(function again() {
				setTimeout(again, 10);
			})(),
	],
	["an unref'd child whose output is piped", () => spawn("serve").unref()],
])("%s is a leak", async ([, open]) => {
	const pi = await startWith(open);
	expect((await faultOf(pi.dispose())).code).toBe("handle-leaked");
});

test("the test's own timer is neither reported nor cleared", async () => {
	const pi = await start();
	const tick = vi.fn();
	let timer: NodeJS.Timeout;
	pi.processes.on("arm", () => {
		timer = setInterval(tick, 1);
	});
	await pi.callTool("bash", { command: "arm" });
	await pi.dispose();
	tick.mockClear();
	await vi.waitFor(() => expect(tick).toHaveBeenCalled());
	clearInterval(timer);
});

test("dispose frees what it reports, and what is unref'd", async () => {
	const tick = vi.fn();
	let server: ReturnType<typeof createServer>;
	const open = () => {
		setInterval(tick, 1);
		setInterval(tick, 1).unref();
		server = createServer().listen(0, "127.0.0.1");
	};
	const pi = await startWith(open, noop, { allowFaults: ["handle-leaked"] });
	await pi.dispose();
	tick.mockClear();
	await sleep(10);

	expect(pi.errors).toHaveLength(2);
	expect(tick).not.toHaveBeenCalled();
	expect(server.listening).toBe(false);
});

describe("a real child", () => {
	beforeEach(() => needs("POSIX programs"));
	const options = { storage: "disk", setup: ({ processes }) => processes.allow("sleep") };

	test("is reported, and killed", async () => {
		let child: ReturnType<typeof spawn>;
		const pi = await startWith(() => (child = spawn("sleep", ["60"])), noop, options);
		expect((await faultOf(pi.dispose())).message).toContain("`sleep 60`");
		if (!child.signalCode) await once(child, "exit");
		expect(child.signalCode).toBe("SIGKILL");
	});

	test("is given time to end once it is signalled", async () => {
		const open = () => spawn("sleep", ["60"], { detached: true });
		const pi = await startWith(open, ({ pid }) => process.kill(-pid), options);
		await pi.dispose();
		expect(pi.errors).toEqual([]);
	});
});

test("an extension loaded by path is named with its own line", async () => {
	const code = "type Unused = {\n\ta: 1;\n};\nsetInterval(() => {}, 700);\nexport default () => {};\n";
	const options = { files: { ".pi/extensions/poll.ts": code }, allowFaults: ["handle-leaked"] };
	const { pi, wiring } = await startFakePi(await loadHost(), options);
	expect(wiring.core.clock.untilNext()).toBe(700);
	await pi.dispose();
	expect(wiring.core.clock.untilNext()).toBe(Infinity);
	expect(pi.errors[0].message).toContain(`${join(pi.fs.cwd, ".pi/extensions/poll.ts")}:4`);
	expect(pi.errors[0].message).toMatch(/^poll left an interval of 700 ms/);
});

test("a handle that throws as it is freed doesn't keep the others, or the folder on disk", async () => {
	let second: ReturnType<typeof watch>;
	function open({ cwd }) {
		const first = watch(cwd);
		const close = first.close.bind(first);
		first.close = () => {
			close();
			throw new Error("Can't close");
		};
		second = watch(cwd);
		vi.spyOn(second, "close");
	}
	const pi = await startWith(open, noop, { storage: "disk", allowFaults: ["handle-leaked"] });

	await expect(pi.dispose()).rejects.toThrow("Can't close");

	expect(second.close).toHaveBeenCalledOnce();
	expect(existsSync(pi.fs.home)).toBe(false);
});

test("Pi's terminal leaves nothing that is reported", async () => {
	const pi = await startWith(({ ui }) => ui.setStatus("a", "b"), noop, { terminal: true });
	await pi.dispose();
	expect(pi.errors).toEqual([]);
});

test("a server on a socket in memory names disk storage", async () => {
	const listen = (api) => api.on("session_start", (_event, { cwd }) => void createServer().listen(`${cwd}/a.sock`));
	expect(await faultOf(start({ extensions: [listen] }))).toMatchObject({ code: "needs-disk" });
});
