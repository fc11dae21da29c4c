import { spawn } from "node:child_process";
import dgram from "node:dgram";
import dns from "node:dns";
import { lookup, Resolver, resolveTxt } from "node:dns/promises";
import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import net from "node:net";
import { text } from "node:stream/consumers";
import tls from "node:tls";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { faultOf } from "../support.ts";
import { fetchText, listen, startRunner } from "./support.ts";

async function sendDatagram(port: number, host: string) {
	const socket = dgram.createSocket("udp4");
	await new Promise((resolve) => socket.send("a", port, host, resolve));
	socket.close();
}

const ATTEMPTS: Record<string, [() => Promise<unknown>, string]> = {
	net: [() => once(net.connect(5432, "db.test").end("a"), "connect"), "connected to db.test:5432"],
	Socket: [() => once(new net.Socket().connect({ host: "DB.test", port: 1 }), "connect"), "connected to db.test:1"],
	tls: [() => once(tls.connect(993, "mail.test"), "secureConnect"), "connected to mail.test:993"],
	http2: [() => once(http2.connect("https://h2.test"), "connect"), "connected to h2.test:443"],
	WebSocket: [() => once(new WebSocket("wss://live.test/feed"), "error"), "live.test"],
	dgram: [() => sendDatagram(8125, "stats.test"), "connected to stats.test:8125"],
	lookup: [() => lookup("a.test"), "looked up a.test"],
	"lookup with a callback": [() => promisify(dns.lookup)("a.test"), "looked up a.test"],
	resolveTxt: [() => resolveTxt("a.test"), "looked up a.test"],
	Resolver: [() => new Resolver().resolve4("a.test"), "looked up a.test"],
};

/** A server that neither the test's process nor an extension has. */
async function listenElsewhere(): Promise<number> {
	const script = `const s = http.createServer((_, r) => r.end("other")).listen(0, "127.0.0.1", () => console.log("" + s.address().port))`;
	const child = spawn(process.execPath, ["-e", script]);
	onTestFinished(() => void child.kill());
	return Number(String((await once(child.stdout, "data"))[0]));
}

describe.each(["before", "after"])("%s the first request", (when) => {
	async function startClosed() {
		const runner = await startRunner({ network: "closed" });
		runner.pi.http.on("https://api.test", {});
		if (when === "after") await runner.run(() => fetchText("https://api.test"));
		return runner;
	}

	test.each(Object.entries(ATTEMPTS))("%s is one fault, although its error is caught", async (_, [attempt, words]) => {
		const { pi, run } = await startClosed();
		const fault = await faultOf(run(attempt));
		expect(fault).toMatchObject({ code: "request-unscripted", message: expect.stringContaining(words) });
		expect(pi.errors).toHaveLength(1);
	});

	test("a server that speaks first is reached", async () => {
		const server = net.createServer((socket) => socket.end("hello")).listen(0, "127.0.0.1");
		await once(server, "listening");
		onTestFinished(() => void server.close());
		const { run } = await startClosed();
		expect(await run(() => text(net.connect((server.address() as net.AddressInfo).port, "127.0.0.1")))).toBe("hello");
	});

	test("HTTP that is written to a bare socket reaches the test's server once", async () => {
		const paths: string[] = [];
		const { port } = await listen(({ url }, response) => response.end(`${paths.push(url)}`));
		const { run } = await startClosed();
		const request = (path: string) => `GET ${path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n`;

		await run(async () => {
			const early = net.connect(port, "127.0.0.1");
			early.write(request("/early"));
			await text(early);
			const late = net.connect(port, "127.0.0.1", () => late.write(request("/late")));
			await text(late);
		});
		expect(paths).toEqual(["/early", "/late"]);
	});

	test("a port where the test's server no longer listens is refused, for the test and where it is allowed", async () => {
		const { server, port } = await listen();
		await once(server.close(), "close");
		const { pi, run } = await startClosed();
		const probe = () => once(net.connect(port, "127.0.0.1"), "connect").catch(({ code }) => code);

		expect(await probe()).toBe("ECONNREFUSED");
		expect((await faultOf(run(probe))).code).toBe("request-unscripted");
		pi.http.allow(`127.0.0.1:${port}`);
		expect(await run(probe)).toBe("ECONNREFUSED");
	});
});

test("a scripted host resolves, and can't be connected to", async () => {
	const { pi, run } = await startRunner();
	pi.http.on("https://api.test/a", {});

	expect(await run(() => lookup("api.test", { all: true }))).toEqual([{ address: expect.any(String), family: 4 }]);
	expect(await run(() => new Resolver().resolve4("api.test"))).toEqual([expect.any(String)]);
	expect(await run(() => lookup("localhost"))).toHaveProperty("address");
	await faultOf(run(() => once(net.connect(22, "api.test"), "connect")));
});

test("a RegExp answers the look-up of a host that it matches, or that a request follows", async () => {
	const { pi, run } = await startRunner();
	pi.http.on(/\/runs$/, {});
	pi.http.on(/named\.test/, {});

	await run(() => Promise.all(["named.test", "asked.test", "stray.test"].map((host) => lookup(host))));
	await run(() => fetchText("https://asked.test/runs"));

	expect((await faultOf(pi.dispose())).message).toContain("looked up stray.test");
	expect(pi.errors).toHaveLength(1);
});

test("an extension reaches its own server", async () => {
	needs("real fetch");
	const { run } = await startRunner({ network: "closed" });
	const answer = await run(async () => {
		const server = http.createServer((_, response) => response.end("mine")).listen(0);
		await once(server, "listening");
		const { port } = server.address() as net.AddressInfo;
		return fetchText(`http://localhost:${port}`).finally(() => server.close().closeAllConnections());
	});
	expect(answer).toBe("mine");
});

test("another program's server has to be allowed, even if a connection to it is open", async () => {
	needs("real fetch");
	const port = await listenElsewhere();
	const url = `http://127.0.0.1:${port}/`;
	const { pi, run } = await startRunner({ network: "closed" });
	expect(await fetchText(url)).toBe("other");

	expect((await faultOf(run(() => fetchText(url)))).message).toContain(`GET ${url}`);
	expect(await fetchText(url)).toBe("other");
	await faultOf(run(() => fetchText(url)));
	pi.http.allow(`localhost:${port}`);
	expect(await run(() => fetchText(url))).toBe("other");
	expect(pi.journal.filter(({ kind }) => kind === "http").map(({ status }) => status)).toEqual([
		undefined,
		undefined,
		200,
	]);
});

test("an open network is left alone beside a closed one, and after dispose() a closed one stays closed", async () => {
	needs("real fetch");
	const url = `http://127.0.0.1:${await listenElsewhere()}/`;
	const [open, closed] = await Promise.all([startRunner({ strict: true, network: "open" }), startRunner()]);
	closed.pi.http.on(url, { body: "scripted" });
	const late = Promise.withResolvers<void>();
	const { stray } = await closed.run(() => ({
		stray: late.promise.then(() => fetchText(url)).catch(({ cause }) => cause.code),
	}));

	for (let round = 0; round < 3; round++) {
		const answers = await Promise.all([open, closed].map(({ run }) => run(() => fetchText(url))));
		expect(answers).toEqual(["other", "scripted"]);
	}
	await closed.pi.dispose();
	late.resolve();
	expect(await stray).toBe("ECONNREFUSED");
	expect(await open.run(() => fetchText(url))).toBe("other");
});

test("24 instances at once each see only their own routes", async () => {
	const viaNode = async (url: string) => text((await once(http.get(url), "response"))[0]);
	async function one(_: unknown, id: number) {
		const { pi, run } = await startRunner();
		pi.http.on("http://api.test", { body: `${id}` });
		const answers = await run(async () => {
			const all = [];
			for (const client of [fetchText, fetchText, viaNode, fetchText, viaNode, fetchText]) {
				all.push(...(await Promise.all([1, 2].map(() => client(`http://api.test/?id=${id}`)))));
			}
			return all;
		});
		expect(answers).toEqual(Array(12).fill(`${id}`));
		expect(pi.http.calls.map(({ url }) => url)).toEqual(Array(12).fill(`http://api.test/?id=${id}`));
		await pi.dispose();
	}
	await Promise.all(Array.from({ length: 24 }, one));
});
