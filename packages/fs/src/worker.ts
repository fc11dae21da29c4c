/**
 * Runs first in each worker thread that an instance starts. The worker's files are guarded as the instance's are.
 * Scripted programs and servers live in the test's thread, so it may use neither programs nor the network.
 */
import childProcess from "node:child_process";
import dgram from "node:dgram";
import dns from "node:dns";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import os from "node:os";
import { resolve } from "node:path";
import { BroadcastChannel } from "node:worker_threads";
import { describeFileFault } from "./core/faults.ts";
import { patch } from "./core/patch.ts";
import { type Scope, setDefaultScope } from "./core/scope.ts";
import type { PiFs } from "./core/types.ts";
import { workingFolders } from "./core/workspaces.ts";
import { installFsIsolation } from "./isolation/install.ts";
import { adoptMachine } from "./isolation/machine.ts";
import { permitsOf, requirePermit } from "./isolation/permits.ts";
import type { WorkerReport, WorkerSetup } from "./isolation/workers.ts";

/** @param prefix What the fault's message has before the function's name. */
function refuse(owner: object, prefix: string, names: RegExp): void {
	for (const name of Object.getOwnPropertyNames(owner).filter((key) => names.test(key))) {
		patch(owner, name, "worker", (real, args) => {
			requirePermit({ user: "worker", name: "worker_threads", call: `${prefix}.${name}` });
			return real(...args);
		});
	}
}

function refusePrograms(): void {
	refuse(childProcess.ChildProcess.prototype, "child_process", /^spawn$/);
	refuse(childProcess, "child_process", /^(spawn|exec|execFile)Sync$/);
	refuse(process, "process", /^kill$/);
}

function refuseNetwork(): void {
	refuse(net.Socket.prototype, "net", /^connect$/);
	refuse(dgram.Socket.prototype, "dgram", /^(connect|send)$/);
	for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
		refuse(owner, "dns", /^(lookup|resolve|reverse)/);
	}
}

export function joinInstance(setup: WorkerSetup): void {
	if (setup.nodeOptions === undefined) delete process.env.NODE_OPTIONS;
	else process.env.NODE_OPTIONS = setup.nodeOptions;

	const channel = new BroadcastChannel(setup.channel).unref();
	const report = (message: WorkerReport): void => channel.postMessage(message);
	const scope: Scope = {
		// Isolation asks only where a workspace is. Its methods are the test's.
		fs: setup.workspace as PiFs,
		fault(fault) {
			report({ fault });
			return Object.assign(new Error(describeFileFault(fault)), { code: "ERR_ACCESS_DENIED" });
		},
		// This thread's memory is empty, which is the right answer only for a read of what isn't there.
		onMemory(given, writes) {
			const fault = { code: "needs-disk", user: "worker", path: resolve(given) } as const;
			if (writes) throw scope.fault(fault);
			report({ fault, ifPresent: fault.path });
		},
	};
	Object.assign(permitsOf(scope), setup.permits);
	workingFolders.set(scope, setup.cwd);
	adoptMachine(setup.machine);
	installFsIsolation();
	patch(os, "homedir", "worker", () => setup.homedir);
	refusePrograms();
	if (!setup.permits.isNetworkOpen) refuseNetwork();
	syncBuiltinESMExports();
	setDefaultScope(scope);
}
