import dgram from "node:dgram";
import { once } from "node:events";
import net from "node:net";
import tls from "node:tls";
import { Worker } from "node:worker_threads";
import { describe, expect, onTestFinished, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { fetchText, listen, startRunner } from "../network/support.ts";

/** A server of the test's that never answers, and never hangs up first. */
async function listenSilently(): Promise<number> {
	const sockets: net.Socket[] = [];
	const server = net.createServer((socket) => sockets.push(socket.resume().on("error", () => {})));
	await once(server.listen(0, "127.0.0.1"), "listening");
	onTestFinished(() => {
		for (const socket of sockets) socket.destroy();
		server.close();
	});
	return (server.address() as net.AddressInfo).port;
}

const OPEN = {
	socket: (port) => net.connect(port, "127.0.0.1"),
	tls: (port) => tls.connect(port, "127.0.0.1").on("error", () => {}),
	udp: () => dgram.createSocket("udp4").bind(0, "127.0.0.1"),
	worker: () => new Worker("setInterval(() => {}, 1000)", { eval: true }),
};

describe.each(["before", "after"])("%s the first request", (when) => {
	async function openAll(then: (opened) => unknown) {
		const port = await listenSilently();
		const { pi, run } = await startRunner({ allowFaults: ["handle-leaked"] });
		pi.http.on("https://api.test", { body: "unread" });
		if (when === "after") await run(() => fetch("https://api.test"));
		const opened = await run(async () => {
			const all = Object.values(OPEN).map((open) => open(port));
			await once(all[0], "connect");
			all.forEach(then);
			return all;
		});
		await pi.dispose();
		return { port, opened, left: pi.errors.map(({ message }) => message.split("\n").slice(0, 2).join(" ")) };
	}

	test("sockets and workers that are left open are leaks, and are freed", async () => {
		const { port, opened, left } = await openAll(() => {});
		const socket = `an open socket to 127.0.0.1:${port}`;
		expect(left).toEqual(
			[socket, socket, "a bound UDP socket", "a running worker thread"].map((what) =>
				expect.stringMatching(`left ${what}, .* Created at .*connections.test.ts`),
			),
		);
		await expect.poll(() => [opened[0].destroyed, opened[3].threadId]).toEqual([true, -1]);
	});

	test("those that are closed or unref'd are not", async () => {
		const close = (one) => (one.terminate ?? one.destroy ?? one.close).call(one);
		expect((await openAll(close)).left).toEqual([]);
		const { left, opened } = await openAll((one) => one.unref());
		opened.forEach(close);
		expect(left).toEqual([]);
	});
});

test("a WebSocket is one leak, and the connection of a finished request is none", async () => {
	needs("real fetch");
	const [port, { url }] = [await listenSilently(), await listen()];
	const { pi, run } = await startRunner({ allowFaults: ["handle-leaked"] });
	await run(() => fetchText(url).then(() => void new WebSocket(`ws://127.0.0.1:${port}`)));
	await pi.dispose();
	expect(pi.errors).toMatchObject([{ message: expect.stringContaining(`an open WebSocket to 127.0.0.1:${port}`) }]);
});

test("settle() waits for a worker that computes, and not for one that waits", async () => {
	const { pi, run } = await startRunner();
	const code = `const port = require("worker_threads").parentPort.on("message", () => {});
		port.postMessage("started");
		for (const end = Date.now() + 200; Date.now() < end; );
		port.postMessage("done");`;
	const heard: string[] = [];
	const worker = await run(() => new Worker(code, { eval: true }).on("message", (text) => heard.push(text)));
	// A busy machine may take longer to start a thread than settle() waits.
	await expect.poll(() => heard, { interval: 5, timeout: 20_000 }).toContain("started");
	await pi.settle();
	expect(heard).toEqual(["started", "done"]);
	await worker.terminate();
});
