import type { ChildProcess } from "node:child_process";
import { patch, reapChild, runOutsideScope } from "@pi-testkit/fs/internal";
import { hasRef } from "../../core/node-private.ts";
import type { Origin } from "../../core/origin/stack.ts";
import { TIMING } from "../../core/timing.ts";
import { trackHandle } from "../handles/registry.ts";
import { type AsyncSpawn, awaitsReply } from "./fake-child.ts";
import { isFakePid } from "./pids.ts";
import { Pipe } from "./stdio.ts";
import type { ProcessCall } from "./types.ts";

/** The children of one instance, scripted and real. */
export interface Children {
	add(spawn: AsyncSpawn, call: ProcessCall, origin: Origin): void;
	/** Notes a signal for a child or its group. Returns whether there ever was such a child. */
	signalled(pid: number): boolean;
	killAll(): void;
}

const isRunning = ({ exitCode, signalCode }: ChildProcess): boolean => exitCode === null && signalCode === null;

/** After `child.unref()`, an open output pipe still keeps the parent alive. */
function keepsAlive(child: ChildProcess): boolean {
	const pipes = child.stdio.slice(1).filter((pipe) => pipe && !pipe.destroyed) as object[];
	return hasRef(child) || pipes.some((pipe) => (pipe instanceof Pipe ? pipe.hasRef() : hasRef(pipe)));
}

/** Nothing of the extension's runs in answer, as when Pi's process ends. */
function killSilently({ child, request }: AsyncSpawn): void {
	for (const emitter of [child, ...child.stdio]) emitter?.removeAllListeners().on("error", () => {});
	for (const pipe of child.stdio) pipe?.destroy();
	if (request.detached && child.pid && process.platform !== "win32") {
		try {
			runOutsideScope(() => process.kill(-Number(child.pid), "SIGKILL"));
		} catch {
			// The group has just ended.
		}
	}
	child.kill("SIGKILL");
}

export function createChildren(): Children {
	const living = new Set<AsyncSpawn>();
	const signalledByPid = new Map<number, boolean>();
	return {
		add(spawn, call, origin) {
			const { child } = spawn;
			const { pid } = child;
			if (pid === undefined) return;
			living.add(spawn);
			if (!isFakePid(pid)) {
				const callOff = reapChild(pid, Boolean(spawn.request.detached));
				// Not a listener, which `killSilently` would remove.
				patch(child as object, "emit", "reaper", (real, args) => {
					if (args[0] === "exit") callOff();
					return real(...args);
				});
			}
			signalledByPid.set(pid, false);
			child.once("exit", () => living.delete(spawn));
			const isEnding = () => child.killed || signalledByPid.get(pid) || child.stdin?.writableEnded;
			trackHandle(child, {
				kind: "child",
				description: `the child process \`${call.commandLine}\``,
				origin,
				isOpen: () => isRunning(child),
				keepsAlive: () => keepsAlive(child),
				graceMs: () => (isFakePid(pid) ? TIMING.scriptedReply : isEnding() ? TIMING.childExit : 0),
				needsTime: () => isFakePid(pid) && !awaitsReply(child),
				free: () => living.delete(spawn) && killSilently(spawn),
			});
		},
		signalled(target) {
			const pid = Math.abs(target);
			if (signalledByPid.has(pid)) signalledByPid.set(pid, true);
			return signalledByPid.has(pid);
		},
		killAll() {
			for (const spawn of living) if (isRunning(spawn.child)) killSilently(spawn);
			living.clear();
		},
	};
}
