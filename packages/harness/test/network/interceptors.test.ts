// What world/network relies on in @mswjs/interceptors and in Node, beyond their public APIs.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent } from "node:http";
import net from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { intercept, release, routeRequests } from "../../src/world/network/interceptors.ts";
import { AGENT_METHODS, listeningServers, resolverMethods } from "../../src/world/network/node-private.ts";
import { installed } from "../support.ts";
import { listen } from "./support.ts";

const SOURCES = ["socket-interceptor", "node-http-request-source"];
const sourceOf = (name: string) => globalThis.__MSW_INTERCEPTORS_REGISTRY.get(Symbol.for(name));

function turnOn() {
	const user = {};
	intercept(user);
	onTestFinished(() => release(user));
}

test("users get the version of the library that these tests ran on", () => {
	const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
	const { dependencies } = manifestIn(join(import.meta.dirname, "../../../.."));
	expect(dependencies["@mswjs/interceptors"]).toBe(manifestIn(installed("@mswjs/interceptors")).version);
});

test.each(SOURCES.flatMap((name) => ["emitAsPromise", "once", "listenerCount"].map((method) => [name, method])))(
	"a library whose %s has no emitter.%s is refused by name",
	(name, method) => {
		turnOn();
		const { emitter } = sourceOf(name);
		const real = emitter[method];
		expect(real).toBeTypeOf("function");
		emitter[method] = undefined;
		try {
			expect(routeRequests).toThrow(`has no emitter.${method} in its ${name}`);
		} finally {
			emitter[method] = real;
		}
	},
);

test("the library reads a socket through a _writeGeneric of the socket's own", async () => {
	const { port } = await listen();
	turnOn();
	const socket = net.connect(port, "127.0.0.1");
	await once(socket, "connect");
	socket.destroy();
	expect(Object.hasOwn(socket, "_writeGeneric")).toBe(true);
});

test("Node lists its servers, and has the methods through which agents and resolvers work", async () => {
	const { server } = await listen();
	expect(listeningServers()).toContain(server);
	for (const method of Object.values(AGENT_METHODS)) expect(Agent.prototype[method]).toBeTypeOf("function");
	expect(resolverMethods().methods).toEqual(expect.arrayContaining(["queryA", "queryTxt", "getHostByAddr"]));
});
