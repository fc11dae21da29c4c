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
	const running = isolation === "isolated" ? await import("../running/index.ts") : undefined;
	running?.installIsolation();
	const host = await loadHost(from);
	const ofCode = running?.createRunning(host, (step, modifiers) => send({ type: "step", step, modifiers }));
	const facts = describeHost(host, await loadHostModules(host.installed));
	// A process that is not isolated runs no package's code.
	return { ...ofCode, inspect: (placement) => inspect(host, facts, placement) } as Services;
}

let answers = 0;

async function answer(work: Promise<unknown>): Promise<void> {
	try {
		const value = await work;
		// This process is killed, so Node would never write it. Little is compiled after the first few requests.
		if (++answers < 8) flushCompileCache();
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
