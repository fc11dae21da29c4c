import { processWide } from "@pi-testkit/fs/internal";
import { type FaultCode, type FaultEntry, PiTestError } from "./faults/error.ts";
import type { Callback, Fault } from "./faults/fault.ts";
import { describeFault } from "./faults/wording.ts";
import type { Journal } from "./journal.ts";
import { KitError } from "./kit-error.ts";
import { currentExtension } from "./origin/extension.ts";
import { type Frame, inSource } from "./origin/source-maps.ts";
import { captureOrigin, ownFrame } from "./origin/stack.ts";

export interface FaultPolicy {
	/** Faults with these codes are recorded, and reject no call. */
	allowed: readonly FaultCode[] | "all";
	/** Faults with these codes only throw into the extension. One that it doesn't catch is a `handler-error`. */
	catchable?: readonly FaultCode[];
}

export interface FaultLog {
	/** Every fault so far, allowed or not. */
	readonly errors: readonly PiTestError[];
	/** The errors of the catchable faults so far. */
	readonly unrecorded: readonly PiTestError[];
	/** Records a fault, by default against the extension that is running. The current or next call rejects with it. */
	report(fault: Fault): PiTestError;
	/** Reports a fault, and throws it unless it is allowed. */
	raise(fault: Fault): void;
	/** Reports what an extension's callback threw, unless that is the error of a fault on record. */
	thrown(callback: Callback, cause: unknown, extension?: string): void;
	/** The faults that no call has rejected with yet. Whoever rejects with them takes them out. */
	readonly pending: (PiTestError | KitError)[];
	/** The kit has failed. Until a call has rejected with this, what goes wrong is its effect, and is not recorded. */
	kitFailed(error: KitError): void;
	/** Start-up has ended. From now on, messages no longer advise scripting things in `setup`. */
	started(): void;
}

/** The error with which `dispose()` ends a handler that is still waiting. It is never reported. */
export const ABANDONED: Error = new Error("The fake Pi was disposed while this was still waiting.");

const data = processWide("fault-data", () => new WeakMap<object, Fault>());

/** The data of a `PiTestError`, or of the fault that Pi threw this error for. */
export function faultOf(error: unknown): Fault | undefined {
	return data.get(Object(error));
}

/** A fault's place: the one given, or else where its cause was thrown, or else the call that the extension is making. */
function placeOf({ place, cause, extension }: Fault): Frame | undefined {
	const isRunning = extension !== undefined && extension === currentExtension();
	const found =
		place ??
		(cause instanceof Error ? ownFrame(cause, extension) : undefined) ??
		(isRunning ? ownFrame(captureOrigin(placeOf), extension) : undefined);
	return found && inSource(found);
}

export function createFaultLog(
	journal: Journal,
	{ allowed, catchable = [] }: FaultPolicy,
	mask: (text: string) => string,
): FaultLog {
	const errors = journal.view("fault", ({ error }: FaultEntry) => error);
	const pending: FaultLog["pending"] = [];
	const unrecorded: PiTestError[] = [];
	let isStarting = true;
	const allows = (code: FaultCode): boolean => allowed === "all" || allowed.includes(code);

	const hasKitFailed = (): boolean => pending.some(({ code }) => code === "kit-failed");

	function report(given: Fault): PiTestError {
		const named = { extension: currentExtension(), ...given };
		const fault = { ...named, place: placeOf(named) } as Fault;
		const error = new PiTestError(fault.code, mask(describeFault(fault, isStarting)), fault);
		// Until a stack is read, V8 keeps what its frames were called on. A refused `Request` would keep its instance alive.
		void error.stack;
		data.set(error, fault);
		if (fault.code === "stale-context") data.set(Object(fault.cause), fault);
		if (hasKitFailed()) return error;
		if (catchable.includes(fault.code)) {
			unrecorded.push(error);
			return error;
		}
		if (!allows(fault.code)) pending.push(error);
		journal.add<FaultEntry>({ kind: "fault", error });
		return error;
	}

	return {
		errors,
		pending,
		unrecorded,
		report,
		kitFailed(error) {
			if (!hasKitFailed()) pending.push(error);
		},
		started() {
			isStarting = false;
		},
		raise(fault) {
			const error = report(fault);
			if (!allows(error.code)) throw error;
		},
		thrown(callback, cause, extension = currentExtension()) {
			if (cause === ABANDONED || cause instanceof KitError || errors.some((error) => faultOf(error) === faultOf(cause)))
				return;
			report({ code: "handler-error", problem: "threw", callback, cause, extension });
		},
	};
}
