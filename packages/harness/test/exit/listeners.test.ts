import { execSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";
import { homedir } from "node:os";
import { describe, expect, test, vi } from "vitest";
import { startWithProbe } from "../processes/support.ts";
import { faultOf } from "../support.ts";

async function listen(server) {
	await once(server.listen(0, "127.0.0.1").unref(), "listening");
	return server.address().port;
}

/** Each adds `listener` as an extension would, and returns what the test does to set it off. */
const ways = {
	async "data on a server's socket"(listener) {
		const port = await listen(createServer((socket) => socket.on("data", listener).end()));
		return () => connect(port, "127.0.0.1").end("hello").resume();
	},
	async "data after an HTTP upgrade"(listener) {
		const server = createHttpServer().on("upgrade", (_request, socket) => {
			socket.on("data", listener).write("HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: test\r\n\r\n");
		});
		const options = {
			host: "127.0.0.1",
			port: await listen(server),
			headers: { connection: "Upgrade", upgrade: "test" },
		};
		return () =>
			request(options)
				.on("upgrade", (_response, socket) => socket.on("error", () => {}).end("hello"))
				.end();
	},
	...Object.fromEntries(
		["on", "once", "addListener", "prependListener", "prependOnceListener"].map((method) => [
			`an emitter's ${method}`,
			(listener) => {
				const emitter = new EventEmitter()[method]("go", listener);
				return () => emitter.emit("go");
			},
		]),
	),
	onabort(listener) {
		const controller = new AbortController();
		controller.signal.onabort = listener;
		return () => controller.abort();
	},
	"an object with handleEvent"(listener) {
		const target = new EventTarget();
		target.addEventListener("go", { handleEvent: listener });
		return () => target.dispatchEvent(new Event("go"));
	},
};

test.for(Object.keys(ways))("a listener runs in its instance: %s", async (way) => {
	const { pi, asExtension } = await startWithProbe();
	pi.processes.on("echo", { stdout: "scripted" });
	const seen = Promise.withResolvers();
	const setOff = await asExtension(() => ways[way](() => seen.resolve([homedir(), `${execSync("echo real")}`])));

	setOff();

	expect(await seen.promise).toEqual([pi.fs.home, "scripted"]);
});

test("what a socket's listener throws is a fault", async () => {
	const { pi, asExtension } = await startWithProbe();
	const setOff = await asExtension(() =>
		ways["data on a server's socket"](() => {
			throw new Error("Bad frame");
		}),
	);
	setOff();
	await vi.waitUntil(() => pi.errors.length > 0);
	expect((await faultOf(pi.dispose())).message).toContain("Bad frame");
});

test("two instances add one function to one emitter, and each removes its own", async () => {
	const [a, b] = await Promise.all([startWithProbe(), startWithProbe()]);
	const [emitter, homes] = [new EventEmitter(), []];
	const listener = () => homes.push(homedir());
	for (const { asExtension } of [a, b]) await asExtension(() => emitter.on("go", listener));
	emitter.emit("go");
	await a.asExtension(() => emitter.off("go", listener));
	emitter.emit("go");
	expect(homes).toEqual([a, b, b].map(({ pi }) => pi.fs.home));
});

describe("inside an instance, listeners are kept as outside one", () => {
	function useEmitter() {
		const [emitter, log] = [new EventEmitter(), []];
		function listener(value) {
			log.push([this === emitter, value]);
		}
		const look = () =>
			log.push([emitter.listeners("go").map((one) => one === listener), emitter.listenerCount("go", listener)]);
		for (const event of ["newListener", "removeListener"]) emitter.on(event, (_, one) => log.push(one === listener));
		for (const add of ["on", "once", "prependOnceListener"]) {
			for (const act of [() => emitter.emit("go", 1), () => emitter.off("go", listener)]) {
				emitter[add]("go", listener)[add]("go", listener);
				look();
				act();
				look();
				emitter.removeAllListeners("go");
			}
		}
		return log;
	}

	function useTarget() {
		const [target, log] = [new EventTarget(), []];
		const listener = ({ type }) => log.push(type);
		const fire = () => ["a", "b", "c"].map((type) => target.dispatchEvent(new Event(type)));
		const stop = new AbortController();
		for (const type of ["a", "a"]) target.addEventListener(type, listener);
		target.addEventListener("b", listener, { once: true });
		target.addEventListener("c", listener, { signal: stop.signal });
		fire();
		stop.abort();
		fire();
		target.removeEventListener("a", listener);
		fire();
		return log;
	}

	test.for(Object.entries({ EventEmitter: useEmitter, EventTarget: useTarget }))("%s", async ([, use]) => {
		const { asExtension } = await startWithProbe();
		expect(await asExtension(use)).toEqual(use());
	});
});
