import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import type { Origin } from "../../core/origin/stack.ts";
import { assertRealBash, withBash } from "./bash.ts";
import { createChildren } from "./children.ts";
import { describeCall, expandAlias } from "./command-line.ts";
import { errno } from "./errno.ts";
import { startFakeChild } from "./fake-child.ts";
import { inputOf, runFakeSync, type SyncRequest } from "./fake-sync.ts";
import { signalName } from "./pids.ts";
import { createPlanner, type Delegate, REFUSED, type Spawning } from "./plan.ts";
import { installProcessRouting, type Router, routers } from "./routing.ts";
import type { PiPurpose } from "./rules.ts";
import { createRules, type Plan } from "./rules.ts";
import { asyncScript, syncScript } from "./script.ts";
import type { ProcessCall, ProcessEntry, Processes } from "./types.ts";

export interface ProcessOptions {
	/** What the call with this stack is for, if Pi makes it for itself. */
	purposeOf(origin: Origin): PiPurpose | undefined;
}

export interface FakeProcesses extends Fake {
	/** `pi.processes`. */
	readonly member: Processes;
	delegate(to: Delegate): void;
}

function create(core: Core, { purposeOf }: ProcessOptions): FakeProcesses {
	const { scope, journal, faults } = core;
	const rules = createRules();
	const children = createChildren();
	let delegate: Delegate | undefined;
	const planLive = createPlanner(core, rules, (...args) => delegate?.(...args));
	let disposed = false;
	// A child that stray code starts after the end would have nobody to kill it.
	const planFor: typeof planLive = (...args) => (disposed ? REFUSED : planLive(...args));

	/** If the real program is to run, this also points `request` at the workspace. */
	function planSpawn(spawning: Spawning, call: ProcessCall, purpose: PiPurpose | undefined): Plan {
		const { request } = spawning;
		const plan = planFor(call, spawning, purpose);
		if (plan !== "real") return plan;
		assertRealBash(call);
		request.cwd = call.cwd;
		expandAlias(request, scope.fs.home);
		return plan;
	}

	const router: Router = {
		spawn(spawn, origin) {
			const input: Uint8Array[] = [];
			const call = describeCall(spawn.request, input);
			const plan = planSpawn({ request: spawn.request, isSync: false }, call, purposeOf(origin));
			// The fault says it all: an `error` event with no listener would be a second one.
			if (plan === REFUSED) spawn.child.on("error", () => {});
			const status =
				plan === "real" ? spawn.start(spawn.request) : startFakeChild(spawn, asyncScript(plan, call, faults), input);
			children.add(spawn, call, origin);
			return status;
		},
		spawnSync(request, real, origin) {
			const input = inputOf(request);
			const call = describeCall(request, input);
			const purpose = purposeOf(origin);
			const plan = planSpawn({ request, isSync: true }, call, purpose);
			const result = plan === "real" ? real() : runFakeSync(request, syncScript(plan, call, request, faults), input);
			return purpose === "lookup" ? withBash(call, request, result) : result;
		},
		kill(pid, signal, real) {
			if (signal === 0 || pid === process.pid || children.signalled(pid)) return real();
			// An id from a scripted `pgrep` or a pid file may be that of any program on the machine.
			const request: SyncRequest = { file: "kill", args: ["kill", `-${signalName(signal)}`, `${pid}`], stdio: [] };
			// A signal needs no working folder, so it can be sent while that is in memory.
			const call = describeCall({ ...request, cwd: "/" }, []);
			const plan = planFor(call, { request, isSync: true });
			if (plan === "real") return real();
			return runFakeSync(request, syncScript(plan, call, request, faults)).status === 0 ? 0 : errno("ESRCH");
		},
	};
	routers.set(scope, router);

	return {
		member: { on: rules.on, allow: rules.allow, calls: journal.view("process", ({ call }: ProcessEntry) => call) },
		delegate(to) {
			delegate = to;
		},
		dispose() {
			disposed = true;
			children.killAll();
		},
	};
}

/** Takes over the child processes that an instance starts. */
export const processes: FakeDefinition<FakeProcesses, ProcessOptions> = { install: installProcessRouting, create };
