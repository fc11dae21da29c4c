import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Fault } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { nextTurn } from "../../core/timing.ts";
import type { Script } from "../../world/model/script.ts";
import { findUnsaved } from "../values/unsaved.ts";
import type { Asker } from "./asker.ts";
import { SCRIPTED_API } from "./scripted.ts";

/** Reports a run that fails although no step said so. Pi only shows the error, and the run ends with no text. */
export function watchFailures(session: AgentSession, { faults, strict }: Core, script: Script, asker: Asker): void {
	/** A real provider's failure counts only if the run ends on it, as Pi may retry or compact. */
	let failure: Fault | undefined;

	session.agent.subscribe(async (event, signal) => {
		if (!("message" in event) || event.message.role !== "assistant" || signal.aborted) return;
		const { api, provider, model, stopReason, errorMessage: reason } = event.message;
		// A scripted model fails by itself only before it streams. At the message's end, a handler may have reworded it.
		if (event.type !== (api === SCRIPTED_API ? "message_start" : "message_end")) return;
		failure = undefined;
		if (asker.wasToldToFail() || stopReason !== "error") return;
		if (api !== SCRIPTED_API) {
			failure = { code: "handler-error", problem: "provider-failed", model: `${provider}/${model}`, reason };
			return;
		}
		const unsaved = findUnsaved(session);
		faults.report({ code: "handler-error", problem: "run-failed", reason, unsaved });
		// An extension that starts a run after each failure would otherwise block the process.
		await nextTurn();
	});
	session.subscribe(({ type }) => {
		if (type !== "agent_settled") return;
		// Steps that are left would be a fault anyway, and this one names the cause. So does one that is pending.
		if (failure && (strict || script.awaitsAgent()) && faults.pending.length === 0) faults.report(failure);
		failure = undefined;
	});
}
