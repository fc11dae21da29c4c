/**
 * `pi -p` and the JSON mode quit as soon as their prompt has returned. A run that an extension started meanwhile, and
 * that nothing waited for, is then lost without a word.
 */
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import type { Core } from "../../core/index.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { patchPi } from "../host/patches.ts";

interface Sending {
	readonly extension: string;
	/** Whether the user's prompt returned before this ended. */
	isLeftBehind: boolean;
}

export function createDroppedRuns({ faults, journal }: Core): { follow(session: AgentSession): void } {
	const sendings = new Set<Sending>();
	/** From the return of a prompt until the test does something else. */
	let wouldHaveQuit = false;
	journal.listen(({ kind }) => {
		if (kind === "action") wouldHaveQuit = false;
	});

	function send(real: () => Promise<void>, isUsers: boolean): Promise<void> {
		const extension = currentExtension();
		const sending = extension === undefined ? undefined : { extension, isLeftBehind: wouldHaveQuit };
		if (sending) sendings.add(sending);
		return real().finally(() => {
			if (sending) sendings.delete(sending);
			if (sending || !isUsers) return;
			wouldHaveQuit = true;
			for (const other of sendings) other.isLeftBehind = true;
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
