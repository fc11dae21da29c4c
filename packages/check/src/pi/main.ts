/** The child process that holds Pi. Its arguments: a file from which to import Pi, and `isolated` or `plain`. */
import { flushCompileCache } from "node:module";
import { loadHost, loadHostModules } from "@pi-testkit/harness/host";
import { describeHost } from "../inspect/host.ts";
import { inspect } from "../inspect/index.ts";
import { messageOf } from "../system/error.ts";
import type { Message, Request, Services } from "./protocol.ts";

const [from, isolation] = process.argv.slice(2);
const send: (message: Message) => void = (process.send as NonNullable<typeof process.send>).bind(process);
const exit = process.exit.bind(process);
// Pi has neither, and libraries act on them.
process.send = undefined;
process.argv.length = 2;

async function start(): Promise<Services> {
	// Node's modules must be patched before Pi captures them.
	const probing = isolation === "isolated" ? await import("../probe/index.ts") : undefined;
	probing?.installIsolation();
	const oracles = probing ? (await import("../rules/oracles.ts")).ORACLES : new Map();
	const host = await loadHost(from);
	const facts = describeHost(host, await loadHostModules(host.installed));
	function prober(): NonNullable<typeof probing> {
		if (!probing) throw new Error("A process that is not isolated runs no package's code.");
		return probing;
	}
	return {
		inspect: (placement) => inspect(host, facts, placement),
		probe: (request) => prober().probe(host, oracles, request, send),
		loadTogether: (sources) => prober().loadTogether(host, sources),
	};
}

async function answer(work: Promise<unknown>): Promise<void> {
	try {
		const value = await work;
		// This process is killed, so Node would never write it.
		flushCompileCache();
		send({ type: "done", value });
	} catch (error) {
		send({ type: "failed", reason: messageOf(error) });
	}
}

const starting = start();
process.on("disconnect", () => exit(1));
process.on("message", ({ service, argument }: Request) => {
	void answer(starting.then<unknown>((services) => services[service](argument as never)));
});
await answer(starting.then(() => undefined));
