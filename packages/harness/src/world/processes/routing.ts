import { ChildProcess } from "node:child_process";
import { createScopeSlot, patch, processWide } from "@pi-testkit/fs/internal";
import { captureOrigin, type Origin } from "../../core/origin/stack.ts";
import type { AsyncSpawn, NodeChild } from "./fake-child.ts";
import type { SyncRequest, SyncResult } from "./fake-sync.ts";
import { isFakePid, signalFake } from "./pids.ts";

/** Where the calls of one instance go. Each method is given the means to make the real call. */
export interface Router {
	spawn(spawn: AsyncSpawn, origin: Origin): number;
	spawnSync(request: SyncRequest, real: () => SyncResult, origin: Origin): SyncResult;
	kill(pid: number, signal: number, real: () => number): number;
}

export const routers = createScopeSlot<Router>("processes");

interface NativeProcess {
	binding(name: "spawn_sync"): { spawn(request: SyncRequest): SyncResult };
	_kill(pid: number, signal: number): number;
}

/** Under `--pending-deprecation`, `process.binding` warns of something that the test's author can't mend. */
function withoutDeprecations<T>(work: () => T): T {
	if (process.noDeprecation) return work();
	process.noDeprecation = true;
	try {
		return work();
	} finally {
		Reflect.deleteProperty(process, "noDeprecation");
	}
}

/**
 * Routes the three calls that all of `node:child_process` and `process.kill` end in. They lie below the exported
 * functions, so it doesn't matter who captured those first, and Node's checks, timeouts and errors stay Node's.
 */
export function installProcessRouting(): void {
	processWide("process-routing", () => {
		const native = process as unknown as NativeProcess;
		const prototype = ChildProcess.prototype as unknown as NodeChild & { spawn: AsyncSpawn["start"] };
		patch(
			prototype,
			"spawn",
			"processes",
			(start, [request], child) =>
				routers.current()?.spawn({ child, request, start }, captureOrigin()) ?? start(request),
		);
		const binding = withoutDeprecations(() => native.binding("spawn_sync"));
		patch(
			binding,
			"spawn",
			"processes",
			(real, [request]) => routers.current()?.spawnSync(request, () => real(request), captureOrigin()) ?? real(request),
		);
		patch(native, "_kill", "processes", (real, [target, signal]) => {
			const pid = Number(target);
			if (isFakePid(pid)) return signalFake(pid, signal);
			return routers.current()?.kill(pid, signal, () => real(pid, signal)) ?? real(pid, signal);
		});
	});
}
