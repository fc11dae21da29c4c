import type { ExtensionError } from "@earendil-works/pi-coding-agent";
import { PiTestError, type ReportFault } from "../faults/error.ts";
import { messageOf } from "../faults/wording.ts";
import { currentExtension, nameOf } from "./names.ts";

/** Turns what extensions throw, and what Pi reports of them, into faults: one for each cause. */
export interface ExtensionErrors {
	/** @param where Such as `its tool_call handler`. */
	thrown(extension: string, where: string, error: unknown): void;
	reportedByPi(error: ExtensionError): void;
	loadFailed(extension: string, message: string, cause?: unknown): void;
	staleUse(error: unknown): void;
}

/** What the kit ends a handler's wait with. It is no fault of the extension's. */
export const ABANDONED: Error = new Error("The fake Pi was disposed while this was still waiting.");

export function createExtensionErrors(report: ReportFault, faults: readonly PiTestError[]): ExtensionErrors {
	/** Pi passes on only the message of an error that the kit saw first. */
	const seenMessages = new Set<string>();
	const isKnown = (message: string): boolean =>
		seenMessages.has(message) || faults.some((fault) => message.endsWith(fault.message));
	const staleErrors = new Set<unknown>();

	return {
		thrown(extension, where, cause) {
			seenMessages.add(messageOf(cause));
			if (cause instanceof PiTestError || cause === ABANDONED || staleErrors.has(cause)) return;
			report("handler-error", `${nameOf(extension)} threw in ${where}: ${messageOf(cause)}`, { cause, extension });
		},
		reportedByPi({ extensionPath, event, error, stack }) {
			if (isKnown(error)) return;
			const cause = Object.assign(new Error(error), { stack: stack ?? error });
			const extension = /^<(?!inline:)/.test(extensionPath) ? currentExtension() : extensionPath;
			report("handler-error", `${nameOf(extension)} caused an error in ${event}: ${error}`, { cause, extension });
		},
		loadFailed(extension, message, cause) {
			if (isKnown(message)) return;
			const where = extension.startsWith("<") ? "" : `\nIts path: ${extension}`;
			const reason = message.replace(/^Failed to load extension: /, "");
			report("load-failed", `${nameOf(extension)} did not load: ${reason}${where}`, { cause, extension });
		},
		staleUse(cause) {
			staleErrors.add(cause);
			seenMessages.add(messageOf(cause));
			const extension = currentExtension();
			report(
				"stale-context",
				`${nameOf(extension)} used a ctx or pi whose session has ended.\n` +
					"Stop timers and listeners in session_shutdown. After ctx.newSession() or ctx.fork(), go on in " +
					"withSession; after ctx.reload(), return.",
				{ cause, extension },
			);
		},
	};
}
