/**
 * The private members of Node's that timers, servers and child processes rely on. No other file names one, and
 * test/node-private.test.ts fails on a Node that has changed any.
 */
import { AsyncLocalStorage, createHook } from "node:async_hooks";
import { ChildProcess } from "node:child_process";
import { patch } from "@pi-testkit/fs/internal";

/** Whether this is one of Node's own timers, and not a test runner's fake. */
export const isNodeTimer = (timer: object): boolean => "_destroyed" in timer;

/** Whether one of Node's timers has been cleared or has expired, even through a function that the kit didn't patch. */
export const hasEnded = (timer: NodeJS.Timeout): boolean => Reflect.get(timer, "_destroyed");

/** Whether a server, socket or child process keeps the process alive. They have `ref()`, and no `hasRef()`. */
export function hasRef(owner: object): boolean {
	const handle = Reflect.get(owner, "_handle");
	// That of a TLS socket wraps the connection's.
	return Boolean((handle?.hasRef ? handle : handle?._parent)?.hasRef?.());
}

/** A timeout that Node is setting, perhaps through its own copy of `setTimeout`, which no patch reaches. */
export interface CaughtTimeout {
	readonly delay: number;
	/** Puts `expire` in place of its callback. What this returns ends the timeout, and calls the callback. */
	takeOver(expire: () => void): () => void;
}

type NodeTimeout = NodeJS.Timeout & { _idleTimeout: number; _onTimeout: (() => void) | null };

/** Calls `listener` inside the next `setTimeout` of the code that is running now, if it has one. Returns the way to stop. */
export function catchNextTimeout(listener: (timeout: CaughtTimeout) => void): () => void {
	const stop = (): void => void hook.disable();
	const hook = createHook({
		init(_id, type, _trigger, resource) {
			if (type !== "Timeout") return;
			stop();
			const timer = resource as NodeTimeout;
			const callback = timer._onTimeout;
			listener({
				delay: timer._idleTimeout,
				takeOver(expire) {
					timer._onTimeout = expire;
					return () => {
						timer.close();
						callback?.();
					};
				},
			});
		},
	});
	void Promise.resolve().then(stop);
	hook.enable();
	return stop;
}

/** The native object under a `ChildProcess`. It is all that a scripted child replaces: the rest is Node's own. */
export interface ProcessHandle {
	pid?: number | undefined;
	onexit(code: number, signal?: string): void;
	spawn(): number;
	kill(signal: number): number;
	close(): void;
	ref(): void;
	unref(): void;
	hasRef(): boolean;
}

const inNoInstance = AsyncLocalStorage.snapshot();

/** Node can't close a handle that never spawned, and keeps it for good. So it must let go of its child and its instance. */
function emptyHandle(handle: object): void {
	for (const key of Reflect.ownKeys(handle)) Reflect.deleteProperty(handle, key);
	inNoInstance(() => Reflect.get(handle, "asyncReset")?.call(handle, {}));
}

/** Gives a child that hasn't started another handle. Returns the function by which a handle tells Node of the exit. */
export function replaceHandle(child: ChildProcess, handle: Omit<ProcessHandle, "onexit">): ProcessHandle["onexit"] {
	const native = Reflect.get(child, "_handle") as ProcessHandle;
	const { onexit } = native;
	emptyHandle(native);
	Reflect.set(child, "_handle", Object.assign(handle, { onexit }));
	return onexit;
}

/** Makes the child's `close` event wait for this pipe too, by the count that Node keeps for its own pipes. */
export function closeAfter(child: ChildProcess, pipe: NodeJS.EventEmitter): void {
	const counts = child as ChildProcess & { _closesNeeded: number; _closesGot: number };
	counts._closesNeeded++;
	pipe.on("close", () => {
		if (++counts._closesGot === counts._closesNeeded) child.emit("close", child.exitCode, child.signalCode);
	});
}

/** The three calls that all of `node:child_process` and `process.kill` end in. Each is given the real one. */
export interface NativeCalls<Request, SyncRequest, SyncResult> {
	spawn(child: ChildProcess, request: Request, real: (request: Request) => number): number;
	spawnSync(request: SyncRequest, real: () => SyncResult): SyncResult;
	kill(pid: number, signal: number, real: () => number): number;
}

/** Under `--pending-deprecation`, `process.binding` warns of something that the test's author can't mend. */
function syncBinding(): object {
	const load = (): object => Reflect.get(process, "binding")("spawn_sync");
	if (process.noDeprecation) return load();
	process.noDeprecation = true;
	try {
		return load();
	} finally {
		Reflect.deleteProperty(process, "noDeprecation");
	}
}

/** They lie below the exported functions, so it doesn't matter who captured those first, and Node's checks stay Node's. */
export function patchNativeCalls<Request, SyncRequest, SyncResult>(
	calls: NativeCalls<Request, SyncRequest, SyncResult>,
): void {
	patch(ChildProcess.prototype, "spawn", "processes", (real, [request], child) =>
		calls.spawn(child, request as Request, real as () => number),
	);
	patch(syncBinding(), "spawn", "processes", (real, [request]) =>
		calls.spawnSync(request as SyncRequest, () => real(request) as SyncResult),
	);
	patch(process as object, "_kill", "processes", (real, [pid, signal]) =>
		calls.kill(Number(pid), signal as number, () => real(pid, signal) as number),
	);
}
