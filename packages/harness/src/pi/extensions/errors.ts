/** Pi passes an extension's error on as text. Only this file and load-failure.ts read that text. */
import type { ExtensionError, ExtensionRunner, LoadExtensionsResult } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import { ABANDONED, faultOf } from "../../core/fault-log.ts";
import type { PiTestError } from "../../core/faults/error.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { messageOf } from "../../core/values/text.ts";
import { PRIVATE, patchPi } from "../host/patches.ts";
import { readLoadFailure } from "./load-failure.ts";

/** Turns the errors that Pi reports or throws into faults: one for each cause. */
export interface PiErrors {
	reported(error: ExtensionError): void;
	loadFailed(extension: string, message: string, cause?: unknown): void;
	/** Reports each use of a ctx of this runner, or of an api loaded with it, once its session is over. */
	watchStaleUse(runner: ExtensionRunner, loaded: LoadExtensionsResult): void;
}

export function createPiErrors(faults: FaultLog): PiErrors {
	const staleErrors = new Map<string, unknown>();

	/** Whether the kit saw this error before Pi did. */
	function isKnown(message: string): boolean {
		const isItsFault = (error: PiTestError): boolean => {
			const fault = faultOf(error);
			const wasThrown =
				fault?.code === "stale-context" || (fault?.code === "handler-error" && fault.problem === "threw");
			return message.endsWith(error.message) || (wasThrown && message === messageOf(fault.cause));
		};
		return message === ABANDONED.message || faults.errors.some(isItsFault);
	}

	return {
		reported({ extensionPath, event, error, stack }) {
			if (isKnown(error)) return;
			const cause = staleErrors.get(error) ?? Object.assign(new Error(error), { stack: stack ?? error });
			const extension = /^<(?!inline:)/.test(extensionPath) ? currentExtension() : extensionPath;
			faults.report({ code: "handler-error", problem: "reported", event, cause, extension });
		},
		loadFailed(extension, message, cause) {
			const reason = message.replace(/^Failed to load extension: /, "");
			if (isKnown(message)) return;
			cause ??= faults.unrecorded.find((error) => reason.includes(error.message));
			faults.report({ code: "load-failed", reason, failure: readLoadFailure(reason), cause, extension });
		},
		watchStaleUse(runner, { runtime }) {
			for (const owner of [runner, runtime] as object[]) {
				patchPi(owner, PRIVATE.refuseStale, "stale use", (real) => {
					try {
						real();
					} catch (cause) {
						staleErrors.set(messageOf(cause), cause);
						faults.report({ code: "stale-context", cause });
						throw cause;
					}
				});
			}
		},
	};
}
