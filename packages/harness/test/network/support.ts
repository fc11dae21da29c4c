import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import type { FakePiOptions } from "../../src/index.ts";
import { start } from "../support.ts";

/** An instance, and `run`, which does some work as a command of its extension and gives the result or the error. */
export async function startRunner(options: FakePiOptions = {}) {
	let current: () => Promise<unknown>;
	const fetcher = (api) => api.registerCommand("run", { handler: async () => void (await current()) });
	const pi = await start({ extensions: [fetcher], ...options });
	async function run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
		let outcome: unknown;
		current = async () => {
			outcome = await (async () => work())().catch((error) => error);
		};
		await pi.command("/run");
		return outcome as Result;
	}
	return { pi, run };
}

export const fetchText = async (url: string, init?: RequestInit) => (await fetch(url, init)).text();

/** A server of the test's own. */
export async function listen(listener: RequestListener = (_, response) => response.end("real")) {
	const server = createServer(listener).listen(0, "127.0.0.1");
	await once(server, "listening");
	onTestFinished(() => void server.close().closeAllConnections());
	const { port } = server.address() as AddressInfo;
	return { server, port, url: `http://127.0.0.1:${port}/` };
}
