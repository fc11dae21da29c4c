/** A worker thread has its own copy of Node's modules, with none of the patches. So it first runs `../worker.ts`. */
import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import threads from "node:worker_threads";
import type { FileFault } from "../core/faults.ts";
import { patch } from "../core/patch.ts";
import type { Layout } from "../core/paths.ts";
import { currentScope, runOutsideScope, type Scope } from "../core/scope.ts";
import type { Storage } from "../core/types.ts";
import { type Machine, machine } from "./machine.ts";
import { type Permits, permitsOf } from "./permits.ts";

/** What a worker is told of its instance. */
export interface WorkerSetup {
	readonly workspace: Layout & { storage: Storage };
	readonly machine: Machine;
	readonly permits: Permits;
	readonly homedir: string;
	readonly cwd: string;
	readonly nodeOptions: string | undefined;
	/** The name of the `BroadcastChannel` for its reports. */
	readonly channel: string;
}

/** A fault of the worker's. With `ifPresent` it is one only if that path, which the worker can't see, exists. */
export interface WorkerReport {
	readonly fault: FileFault;
	readonly ifPresent?: string;
}

/** What must stay first in a script. */
const SCRIPT_START = /^(?:#!.*\n)?(?:\s*(["'])use strict\1)?/;

/** The arguments of `new Worker`, changed so that the worker joins the instance before its own code runs. */
function withPrelude([script, given]: unknown[], scope: Scope, channel: string): [unknown, threads.WorkerOptions] {
	const options = (given ?? {}) as threads.WorkerOptions;
	// Left to itself, Node copies or shares the process's real environment.
	const env = { ...(typeof options.env === "object" && options.env ? options.env : process.env) };
	const { home, cwd, agentDir, storage } = scope.fs;
	const setup: WorkerSetup = {
		workspace: { home, cwd, agentDir, storage },
		machine: machine(),
		permits: permitsOf(scope),
		homedir: os.homedir(),
		cwd: process.cwd(),
		nodeOptions: env.NODE_OPTIONS,
		channel,
	};
	const entry = JSON.stringify(runOutsideScope(() => createRequire(import.meta.url).resolve("#worker")));
	const source = `process.getBuiltinModule("module").createRequire(${entry})(${entry}).joinInstance(${JSON.stringify(setup)})`;
	// Node skips `--import` for a script that is given as text.
	if (options.eval && typeof script === "string") {
		return [script.replace(SCRIPT_START, (start) => `${start};${source};`), { ...options, env }];
	}
	// Not through `execArgv`, which refuses some of the options that a worker would otherwise inherit.
	env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(source)} ${env.NODE_OPTIONS ?? ""}`;
	return [script, { ...options, env }];
}

function followReports(worker: threads.Worker, scope: Scope, name: string): void {
	const channel = new threads.BroadcastChannel(name).unref();
	const receive = AsyncLocalStorage.bind(({ fault, ifPresent }: WorkerReport) => {
		if (ifPresent === undefined || fs.existsSync(ifPresent)) scope.fault(fault);
	});
	channel.onmessage = (event) => receive((event as { data: WorkerReport }).data);
	const next = () => threads.receiveMessageOnPort(channel as unknown as threads.MessagePort);
	let hasEnded = false;
	// A fault must be on record before the extension hears from the worker, and its call ends.
	patch(worker, "emit", "workspace", (real, args) => {
		for (let report = hasEnded ? undefined : next(); report; report = next()) receive(report.message);
		hasEnded ||= args[0] === "exit";
		if (hasEnded) channel.close();
		return real(...args);
	});
}

export function patchWorkers(): void {
	patch(threads as object, "Worker", "workspace", (real, args) => {
		const scope = currentScope();
		if (!scope) return real(...args);
		const channel = `pi-testkit.${randomUUID()}`;
		const worker = real(...withPrelude(args, scope, channel)) as threads.Worker;
		followReports(worker, scope, channel);
		return worker;
	});
}
