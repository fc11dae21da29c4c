import { createScopeSlot, processWide } from "@pi-testkit/fs/internal";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { patchNativeCalls } from "../../core/node-private.ts";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";
import { assertRealBash, withBash } from "./bash.ts";
import { createChildren } from "./children.ts";
import { describeCall, expandAlias, type SpawnRequest } from "./command-line.ts";
import { errno } from "./errors.ts";
import { type AsyncSpawn, startFakeChild } from "./fake-child.ts";
import { inputOf, runFakeSync, type SyncRequest, type SyncResult } from "./fake-sync.ts";
import { createGit } from "./git.ts";
import { isFakePid, signalFake, signalName } from "./pids.ts";
import { createPlanner, type Delegate, REFUSED } from "./plan.ts";
import { recordChild, recordResult, recordTimeout } from "./record.ts";
import { createRules, type PiPurpose, type ProcessPlan } from "./rules.ts";
import { asyncScript, syncScript } from "./script.ts";
import type { ProcessCall, ProcessEntry, Processes } from "./types.ts";

export interface ProcessOptions {
	/** What the call with this stack is for, if Pi makes it for itself. */
	purposeOf(origin: Origin): PiPurpose | undefined;
	git?: boolean;
	env?: Readonly<Record<string, string | undefined>>;
}

export interface FakeProcesses extends Fake {
	/** `pi.processes`. */
	readonly member: Processes;
	delegate(to: Delegate): void;
	/** With the option `git`, makes the project a repository. */
	initGit(): void;
}

/** Where the calls of one instance go. Each method is given the means to make the real call. */
interface Router {
	spawn(spawn: AsyncSpawn, origin: Origin): number;
	spawnSync(request: SyncRequest, real: () => SyncResult, origin: Origin): SyncResult;
	kill(pid: number, signal: number, real: () => number): number;
}

const routers = createScopeSlot<Router>("processes");

function install(): void {
	processWide("process-routing", () =>
		patchNativeCalls<AsyncSpawn["request"], SyncRequest, SyncResult>({
			spawn: (child, request, start) =>
				routers.current()?.spawn({ child, request, start }, captureOrigin()) ?? start(request),
			spawnSync: (request, real) => routers.current()?.spawnSync(request, real, captureOrigin()) ?? real(),
			kill: (pid, signal, real) =>
				isFakePid(pid) ? signalFake(pid, signal) : (routers.current()?.kill(pid, signal, real) ?? real()),
		}),
	);
}

function entryOf(call: ProcessCall, isSync: boolean): ProcessEntry {
	return { kind: "process", call, isSync, stdout: "", stderr: "", isCut: false };
}

function create(core: Core, { purposeOf, env, ...options }: ProcessOptions): FakeProcesses {
	const { scope, journal, faults, clock } = core;
	const rules = createRules();
	const children = createChildren();
	const git = options.git ? createGit(scope.fs, env) : undefined;
	let delegate: Delegate | undefined;
	const planLive = createPlanner(core, rules, (...args) => delegate?.(...args), git);
	let disposed = false;
	// A child that stray code starts after the end would have nobody to kill it.
	const planFor: typeof planLive = (...args) => (disposed ? REFUSED : planLive(...args));

	/** If the real program is to run, this also points `request` at the workspace. */
	function planSpawn(entry: ProcessEntry, request: SpawnRequest, purpose: PiPurpose | undefined): ProcessPlan {
		const plan = planFor(entry, request, purpose);
		if (plan !== "real") return plan;
		assertRealBash(entry.call);
		request.cwd = entry.call.cwd;
		expandAlias(request, scope.fs.home);
		git?.confine(request);
		return plan;
	}

	routers.set(scope, {
		spawn(spawn, origin) {
			const { child, request, start } = spawn;
			const input: Uint8Array[] = [];
			const call = describeCall(request, input);
			const entry = entryOf(call, false);
			const plan = planSpawn(entry, request, purposeOf(origin));
			// The fault says it all: an `error` event with no listener would be a second one.
			if (plan === REFUSED) child.on("error", () => {});
			const status = plan === "real" ? start(request) : startFakeChild(spawn, asyncScript(plan, call, faults), input);
			children.add(spawn, call, origin);
			recordChild(entry, child);
			recordTimeout(entry, spawn, clock, origin);
			return status;
		},
		spawnSync(request, real, origin) {
			const input = inputOf(request);
			const call = Object.assign(describeCall(request, input), request.timeout ? { timeout: request.timeout } : {});
			const entry = entryOf(call, true);
			const purpose = purposeOf(origin);
			const plan = planSpawn(entry, request, purpose);
			const result = plan === "real" ? real() : runFakeSync(request, syncScript(plan, call, request, faults), input);
			recordResult(entry, result);
			return purpose === "lookup" ? withBash(call, request, result) : result;
		},
		kill(pid, signal, real) {
			if (signal === 0 || pid === process.pid || children.signalled(pid)) return real();
			// An id from a scripted `pgrep` or a pid file may be that of any program on the machine.
			const request: SyncRequest = { file: "kill", args: ["kill", `-${signalName(signal)}`, `${pid}`], stdio: [] };
			// A signal needs no working folder, so it can be sent while that is in memory.
			const call = describeCall({ ...request, cwd: "/" }, []);
			const entry = entryOf(call, true);
			const plan = planFor(entry, request);
			if (plan === "real") return real();
			const result = runFakeSync(request, syncScript(plan, call, request, faults));
			recordResult(entry, result);
			return result.status === 0 ? 0 : errno("ESRCH");
		},
	});

	return {
		member: { on: rules.on, allow: rules.allow, calls: journal.view("process", ({ call }: ProcessEntry) => call) },
		delegate(to) {
			delegate = to;
		},
		initGit: () => git?.init(),
		dispose() {
			disposed = true;
			children.killAll();
		},
	};
}

/** Takes over the child processes that an instance starts. */
export const processes: FakeDefinition<FakeProcesses, ProcessOptions> = { install, create };
