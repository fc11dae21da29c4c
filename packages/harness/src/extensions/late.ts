import type { Extension } from "@earendil-works/pi-coding-agent";
import type { ReportFault } from "../faults/error.ts";

/** Follows what was attached with `myExtension(pi.api)`: it missed start-up, and Pi can't load it again. */
export interface LateExtensions {
	/** Pi has loaded its extensions anew, and `attached` is now the one behind `pi.api`. */
	loaded(attached: Extension): void;
	/** The session_start handlers attached so far have had their event. */
	started(): void;
	/** Reports session_start handlers that never ran. */
	checkStarted(): void;
}

const REMEDY = "Let Pi load it: createFakePi({ extensions: [myExtension] })";

function hasRegistrations(extension: Extension): boolean {
	if (extension.markdownTransformer || extension.toolRenderers?.length) return true;
	return Object.values(extension).some((registered) => registered instanceof Map && registered.size > 0);
}

export function createLateExtensions(report: ReportFault): LateExtensions {
	let current: Extension | undefined;
	const served = new WeakSet<object>();
	const waiting = (): object[] => current?.handlers.get("session_start")?.filter((one) => !served.has(one)) ?? [];
	const started = (): void => {
		for (const handler of waiting()) served.add(handler);
	};

	return {
		started,
		loaded(attached) {
			if (current && hasRegistrations(current)) {
				report(
					"late-extension",
					`The session was reloaded or replaced, and what was attached through pi.api is gone.\n${REMEDY}`,
				);
			}
			current = attached;
		},
		checkStarted() {
			if (waiting().length === 0) return;
			started();
			report(
				"late-extension",
				"An extension attached through pi.api handles session_start, which had already passed.\n" +
					`${REMEDY}, or first call pi.fire("session_start").`,
			);
		},
	};
}
