import { join } from "node:path";
import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { isWithin } from "@pi-testkit/fs/internal";
import type { FaultWith, Handed } from "../../core/faults/fault.ts";
import type { Core } from "../../core/index.ts";
import { currentExtension } from "../../core/origin/extension.ts";
import { originOfFunction } from "../../core/origin/function.ts";
import { callersOf, captureOrigin, type Frame, type Origin } from "../../core/origin/stack.ts";
import { checkPiDraws } from "../drawing/rows.ts";
import type { Host } from "../host/load.ts";

/** An unusual value, with where it came from, in case Pi crashes on it. */
export interface Suspect {
	readonly handed: Handed;
	readonly extension: string | undefined;
	origin(): Origin;
}

/** The arguments of the call that the running extension is making. */
export function suspectCall(name: string, args: readonly unknown[], extension = currentExtension()): Suspect {
	const origin = captureOrigin(suspectCall);
	return { handed: { how: "call", name, args }, extension, origin: () => origin };
}

/** What `giver` returned. */
export function suspectResult(
	handed: Omit<Extract<Handed, { how: "result" }>, "how">,
	giver: object,
	extension: string | undefined,
): Suspect {
	return { handed: { how: "result", ...handed }, extension, origin: () => originOfFunction(giver) };
}

function extensionFrame({ installed }: Host, origin: Origin): Frame | undefined {
	return callersOf(origin).find(({ file }) => !isWithin(join(installed.folder, "dist"), file));
}

/** The fault of a value that Pi's components threw `cause` on, once it is clear that they draw a sound one. */
export function blame(host: Host, session: AgentSession, suspect: Suspect, cause: unknown): FaultWith<"value-invalid"> {
	checkPiDraws(host, session);
	const { handed, extension, origin } = suspect;
	return { code: "value-invalid", problem: "crash", handed, place: extensionFrame(host, origin()), cause, extension };
}

/** Reports the fault. If the test allows it, the value goes on to Pi. */
export function isRefused({ faults }: Core, fault: FaultWith<"value-invalid">): boolean {
	return faults.pending.includes(faults.report(fault));
}
