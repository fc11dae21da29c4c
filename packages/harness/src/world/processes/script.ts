import { runOutsideScope } from "@pi-testkit/fs/internal";
import type { FaultLog } from "../../core/fault-log.ts";
import type { FakeProgram } from "./fake-child.ts";
import type { SyncRequest } from "./fake-sync.ts";
import { NO_START } from "./plan.ts";
import { checkReply, throughShell } from "./reply.ts";
import type { ProcessCall, ProcessHandler, ProcessReply, ScriptedProcess } from "./types.ts";

type Scripted = ProcessReply | ProcessHandler;

function failed(call: ProcessCall, cause: unknown, faults: FaultLog): ProcessReply {
	faults.report({ code: "script-invalid", problem: "reply", commandLine: call.commandLine, cause });
	return { code: 1 };
}

function settle(reply: unknown, call: ProcessCall): ProcessReply {
	return reply === NO_START ? NO_START : throughShell(checkReply(reply ?? {}), call);
}

/** A function that looks at `call.input` plays a program that reads its input. */
function noticingInput(call: ProcessCall, onRead: () => void): ProcessCall {
	return new Proxy(call, {
		get(_, name) {
			if (name === "input") onRead();
			return Reflect.get(call, name);
		},
	});
}

/** The test's reply, made safe to run for a child that the caller doesn't block on. */
export function asyncScript(plan: Scripted, call: ProcessCall, faults: FaultLog): FakeProgram {
	if (typeof plan !== "function") return settle(plan, call);
	return async (program, onInputRead) => {
		try {
			return settle(await runOutsideScope(() => plan(noticingInput(call, onInputRead), program)), call);
		} catch (cause) {
			// A wait that was given `program.signal` ends by throwing.
			return program.signal.aborted ? {} : failed(call, cause, faults);
		}
	};
}

/** The same for `spawnSync`, `execSync` and `execFileSync`, where nothing can be waited for. */
export function syncScript(plan: Scripted, call: ProcessCall, request: SyncRequest, faults: FaultLog) {
	return (program: ScriptedProcess, onInputRead: () => void): ProcessReply => {
		try {
			const seen = noticingInput(call, onInputRead);
			const returned = typeof plan === "function" ? runOutsideScope(() => plan(seen, program)) : plan;
			if (returned instanceof Promise) {
				returned.catch(() => {});
				throw new Error("the call is synchronous and can't wait for a promise. Make the function synchronous.");
			}
			const reply = settle(returned, call);
			if (!reply.running || request.timeout) return reply;
			throw new Error("the call is synchronous and has no timeout, so running: true would block it for ever.");
		} catch (cause) {
			return failed(call, cause, faults);
		}
	};
}
