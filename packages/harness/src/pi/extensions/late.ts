import type { Extension } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";

/** Follows what was attached with `myExtension(pi.api)`: it missed start-up, and Pi can't load it again. */
export interface LateExtensions {
	/** Pi has loaded its extensions anew, and `attached` is now the one behind `pi.api`. */
	loaded(attached: Extension): void;
	/** The session_start handlers attached so far have had their event. */
	started(): void;
	hasAny(): boolean;
	/** Reports session_start handlers that never ran. */
	checkStarted(): void;
}

function hasRegistrations(extension: Extension): boolean {
	if (extension.markdownTransformer || extension.toolRenderers?.length) return true;
	return Object.values(extension).some((registered) => registered instanceof Map && registered.size > 0);
}

export function createLateExtensions(faults: FaultLog): LateExtensions {
	let current: Extension | undefined;
	const served = new WeakSet<object>();
	const waiting = (): object[] => current?.handlers.get("session_start")?.filter((one) => !served.has(one)) ?? [];
	const started = (): void => {
		for (const handler of waiting()) served.add(handler);
	};

	return {
		started,
		hasAny: () => current !== undefined && hasRegistrations(current),
		loaded(attached) {
			if (current && hasRegistrations(current)) faults.report({ code: "late-extension", problem: "gone" });
			current = attached;
		},
		checkStarted() {
			if (waiting().length === 0) return;
			started();
			faults.report({ code: "late-extension", problem: "missed-start" });
		},
	};
}
