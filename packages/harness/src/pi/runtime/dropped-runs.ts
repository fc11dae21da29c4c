/**
 * `pi -p` and the JSON mode quit as soon as their prompt has returned. A run that an extension started meanwhile, and
 * that nothing waited for, is then lost without a word.
 */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { patchPi } from "../host/patches.ts";

interface Sending {
	readonly extension: string;
	/** Whether the user's prompt has returned since. */
	isLeftBehind?: boolean;
}

export function createDroppedRuns(faults: FaultLog): { follow(session: AgentSession): void } {
	const sendings = new Set<Sending>();

	function send(real: () => Promise<void>, isUsers: boolean): Promise<void> {
		const extension = currentExtension();
		const sending = extension === undefined ? undefined : { extension };
		if (sending) sendings.add(sending);
		return real().finally(() => {
			if (sending) sendings.delete(sending);
			else if (isUsers) for (const other of sendings) other.isLeftBehind = true;
		});
	}

	return {
		follow(session) {
			patchPi(session, "prompt", "dropped runs", (real, args) =>
				send(() => real(...args), args[1]?.source !== "extension"),
			);
			patchPi(session, "sendCustomMessage", "dropped runs", (real, args) => send(() => real(...args), false));
			session.subscribe((event) => {
				if (event.type !== "message_end" || event.message.role !== "assistant") return;
				const left = [...sendings].find(({ isLeftBehind }) => isLeftBehind);
				if (!left) return;
				sendings.clear();
				faults.report({ code: "run-dropped", extension: left.extension });
			});
		},
	};
}
