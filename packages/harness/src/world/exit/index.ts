import { syncBuiltinESMExports } from "node:module";
import { constants } from "node:os";
import { createScopeSlot, patch, processWide, runInScope } from "@pi-testkit/fs/internal";
import { ABANDONED } from "../../core/fault-log.ts";
import type { Core, Fake, FakeDefinition } from "../../core/index.ts";
import { callersOf, captureOrigin } from "../../core/origin/stack.ts";
import { unwrapDefault } from "../../core/values/interop.ts";
import { show } from "../../core/values/text.ts";
import { type Hook, outputHooks, processHooks, separateHooks, signalExitHooks } from "./hooks.ts";
import { confineImportedHooks, noteHook } from "./imported.ts";
import { bindSignalExit } from "./signal-exit.ts";

export interface Exit extends Fake {
	/** Does what the end of Pi's process would: runs the instance's exit hooks, and drops all its hooks. */
	exit(): void;
}

export interface ExitOptions {
	mode?: string;
	extensions?: readonly unknown[];
}

/** What becomes of the calls by which one instance would end the process. */
interface Endings {
	refuse(call: string): never;
	signal(name: string): void;
}

const endings = createScopeSlot<Endings>("exit");
const real = processWide("real-signal", () => ({ hasCome: false }));

/** Pi quits at these, whoever else listens. */
const ENDS_PI = new Set(["SIGTERM", "SIGHUP", "SIGKILL"]);
/** These don't end a process that has no listener for them. */
const HARMLESS = /^SIG(CHLD|CONT|STOP|TSTP|TTIN|TTOU|URG|WINCH|PIPE|USR1)$/;

const signalName = (signal: unknown): string | undefined =>
	Object.entries(constants.signals).find((names) => names.includes(signal as never))?.[0];

function install(): void {
	const owner: object = process;
	for (const name of ["exit", "reallyExit", "abort"]) {
		patch(owner, name, "exit", (end, args) => {
			// A hook that answers the developer's Ctrl+C with `process.exit()` must still end the tests.
			if (!real.hasCome) endings.current()?.refuse(`process.${name}(${args.map((arg) => show(arg))})`);
			return end(...args);
		});
	}
	patch(owner, "kill", "exit", (kill, args) => {
		const [instance, name] = [endings.current(), signalName(args[1] ?? "SIGTERM")];
		if (!instance || !name || real.hasCome || Number(args[0]) !== process.pid) return kill(...args);
		instance.signal(name);
		return true;
	});
	patch(owner, "emit", "exit", (emit, args) => {
		// Only the system's signals come with their number.
		real.hasCome ||= /^SIG(INT|TERM|HUP)$/.test(String(args[0])) && typeof args[2] === "number";
		return emit(...args);
	});
	separateHooks();
	bindSignalExit();
	processWide("exit-hooks", () => {
		// signal-exit listens for signals just before it takes its first hook.
		process.on("newListener", bindSignalExit).on("newListener", noteHook);
		syncBuiltinESMExports();
	});
}

function create({ scope, faults }: Core, { mode, extensions = [] }: ExitOptions): Exit {
	confineImportedHooks(
		scope,
		extensions.map((source) => unwrapDefault(source)).filter((source) => typeof source === "function"),
	);
	const hooksOf = (event: string): Hook[] => processHooks(scope).filter((hook) => hook.event === event);
	let exiting = false;

	function refuse(call: string): never {
		// In an exit hook, the call only keeps later hooks from running.
		if (exiting) throw ABANDONED;
		const [place] = callersOf(captureOrigin());
		throw faults.report({ code: "process-exit", call, place });
	}

	function run(hooks: Hook[], ...args: unknown[]): void {
		let current: Hook | undefined;
		try {
			for (current of hooks) current.run(...args);
		} catch (error) {
			faults.thrown({ kind: "hook", name: String(current?.event) }, error);
		}
	}

	function drop(): void {
		for (const hook of [processHooks, outputHooks, signalExitHooks].flatMap((find) => find(scope))) hook.remove();
	}

	function exit(): void {
		exiting = true;
		runInScope(scope, () => {
			// The other modes end with `process.exit()`, which skips this event.
			if (mode === "print" || mode === "json") run(hooksOf("beforeExit"), 0);
			run(hooksOf("exit"), 0);
			run(signalExitHooks(scope), 0, null);
		});
		exiting = false;
		drop();
	}

	endings.set(scope, {
		refuse,
		signal(name) {
			const hooks = hooksOf(name);
			const ends = ENDS_PI.has(name) || (hooks.length === 0 && !HARMLESS.test(name));
			if (ends) refuse(`process.kill(process.pid, ${show(name)})`);
			process.nextTick(run, hooks, name);
		},
	});

	// Leaks are looked for first: what only an exit hook frees keeps `pi -p` from ever getting there.
	return { exit, reportLeftovers: exit, dispose: drop };
}

/** The end of Pi's process, which is not the end of the test's. */
export const exit: FakeDefinition<Exit, ExitOptions> = { install, create };
