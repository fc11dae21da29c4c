import type { Scope } from "@pi-testkit/fs/internal";
import type { ReportFault } from "../faults/error.ts";
import type { Origin } from "../leaks/origin.ts";
import { createChildren } from "./children.ts";
import { describeCall, expandAlias, realFolder, type SpawnRequest } from "./command-line.ts";
import { errno } from "./errno.ts";
import { startFakeChild } from "./fake-child.ts";
import { inputOf, runFakeSync, type SyncRequest } from "./fake-sync.ts";
import { signalName } from "./pids.ts";
import { createPlanner, REFUSED } from "./plan.ts";
import { installProcessRouting, type Router, routers } from "./routing.ts";
import { createRules, type Plan } from "./rules.ts";
import { asyncScript, syncScript } from "./script.ts";
import type { ProcessCall, Processes } from "./types.ts";
import { upkeepOf } from "./upkeep.ts";

export { installProcessRouting };

/** Takes over the child processes that code in `scope` starts. */
export function createProcesses(
	scope: Scope,
	{ report }: { report: ReportFault },
): { processes: Processes; dispose(): void } {
	const rules = createRules();
	const calls: ProcessCall[] = [];
	const children = createChildren();
	const planLive = createPlanner(rules, calls, report);
	let disposed = false;
	// A child that stray code starts after the end would have nobody to kill it.
	const planFor: typeof planLive = (...args) => (disposed ? REFUSED : planLive(...args));

	/** If the real program is to run, this also points `request` at the workspace. */
	function planSpawn(request: SpawnRequest, call: ProcessCall, origin: Origin): Plan {
		const plan = planFor(call, upkeepOf(origin), realFolder(request, scope.fs));
		if (plan !== "real") return plan;
		request.cwd = call.cwd;
		expandAlias(request, scope.fs.home);
		return plan;
	}

	const router: Router = {
		spawn(spawn, origin) {
			const input: Uint8Array[] = [];
			const call = describeCall(spawn.request, input);
			const plan = planSpawn(spawn.request, call, origin);
			// The fault says it all: an `error` event with no listener would be a second one.
			if (plan === REFUSED) spawn.child.on("error", () => {});
			const status =
				plan === "real" ? spawn.start(spawn.request) : startFakeChild(spawn, asyncScript(plan, call, report), input);
			children.add(spawn, call, origin);
			return status;
		},
		spawnSync(request, real, origin) {
			const call = describeCall(request, inputOf(request));
			const plan = planSpawn(request, call, origin);
			return plan === "real" ? real() : runFakeSync(request, syncScript(plan, call, request, report));
		},
		kill(pid, signal, real) {
			if (signal === 0 || pid === process.pid || children.signalled(pid)) return real();
			// An id from a scripted `pgrep` or a pid file may be that of any program on the machine.
			const request: SyncRequest = { file: "kill", args: ["kill", `-${signalName(signal)}`, `${pid}`], stdio: [] };
			const call = describeCall(request, []);
			const plan = planFor(call);
			if (plan === "real") return real();
			return runFakeSync(request, syncScript(plan, call, request, report)).status === 0 ? 0 : errno("ESRCH");
		},
	};
	installProcessRouting();
	routers.set(scope, router);

	return {
		processes: { on: rules.on, allow: rules.allow, calls },
		dispose() {
			disposed = true;
			children.killAll();
		},
	};
}
