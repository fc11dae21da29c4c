// What world/network relies on in @mswjs/interceptors and in Node, beyond their public APIs.
import { once } from "node:events";
import { cpSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { Agent } from "node:http";
import { createRequire } from "node:module";
import net from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { needs } from "../../../fs/test/systems.ts";
import { intercept, release, routeRequests } from "../../src/world/network/interceptors.ts";
import { AGENT_METHODS, listeningServers, resolverMethods } from "../../src/world/network/node-private.ts";
import { realFolder } from "../files/support.ts";
import { faultOf, installed } from "../support.ts";
import { fetchText, listen, startRunner } from "./support.ts";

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

describe("another copy of the library, as the test's msw may have", () => {
	function startCopy() {
		// In node_modules, so that Node itself imports it, and beside the packages that it needs.
		const original = realpathSync(installed("@mswjs/interceptors"));
		const folder = join(realFolder({}), "node_modules");
		cpSync(join(original, "lib/node"), join(folder, "copy/lib/node"), { recursive: true });
		cpSync(join(original, "package.json"), join(folder, "copy/package.json"));
		symlinkSync(join(original, "../.."), join(folder, "copy/node_modules"), "junction");
		const require = createRequire(join(folder, "copy/package.json"));
		const copy = new (require("@mswjs/interceptors/http").HttpRequestInterceptor)();
		copy.on("request", ({ request, controller }) => {
			if (request.url.endsWith("/mocked")) controller.respondWith(new Response("mocked"));
		});
		copy.apply();
		return copy;
	}

	test("answers after the routes, and what it lets by is a fault", async () => {
		needs("links");
		const copy = startCopy();
		onTestFinished(() => copy.dispose());
		const { pi, run } = await startRunner();
		pi.http.on("https://api.test/scripted", { body: "scripted" });

		for (const name of ["mocked", "scripted"])
			expect(await run(() => fetchText(`https://api.test/${name}`))).toBe(name);
		expect((await faultOf(run(() => fetch("https://api.test/other")))).code).toBe("request-unscripted");
	});

	test("is refused by name if it starts while the kit's is on", () => {
		needs("links");
		turnOn();
		const copy = startCopy();
		try {
			expect(routeRequests).toThrow("its own copy of @mswjs/interceptors");
		} finally {
			copy.dispose();
		}
	});
});

test("Node lists its servers, and has the methods through which agents and resolvers work", async () => {
	const { server } = await listen();
	expect(listeningServers()).toContain(server);
	for (const method of Object.values(AGENT_METHODS)) expect(Agent.prototype[method]).toBeTypeOf("function");
	expect(resolverMethods().methods).toEqual(expect.arrayContaining(["queryA", "queryTxt", "getHostByAddr"]));
});
