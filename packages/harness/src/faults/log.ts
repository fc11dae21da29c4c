import { type FaultCode, PiTestError, type ReportFault } from "./error.ts";

export interface FaultLog {
	/** Every fault so far, allowed or not. */
	readonly errors: readonly PiTestError[];
	readonly report: ReportFault;
	/** Reports a fault, and throws it unless it is allowed. */
	raise(...fault: Parameters<ReportFault>): void;
	allows(code: FaultCode): boolean;
	/** Calls `listener` with each fault as it happens. */
	listen(listener: (fault: PiTestError) => void): void;
	/** Whether the current call is bound to reject. */
	hasPending(): boolean;
	countPending(code: FaultCode): number;
	/** The faults that no call has rejected with yet. Each is returned once. */
	takePending(): PiTestError[];
}

export function createFaultLog(allowed: readonly FaultCode[] | "all"): FaultLog {
	const errors: PiTestError[] = [];
	const pending: PiTestError[] = [];
	const listeners: ((fault: PiTestError) => void)[] = [];
	const allows = (code: FaultCode): boolean => allowed === "all" || allowed.includes(code);
	const report: ReportFault = (code, message, details) => {
		const error = new PiTestError(code, message, details);
		errors.push(error);
		if (!allows(code)) pending.push(error);
		for (const listener of listeners) listener(error);
		return error;
	};
	return {
		errors,
		allows,
		report,
		raise(...fault) {
			const error = report(...fault);
			if (!allows(error.code)) throw error;
		},
		listen: (listener) => void listeners.push(listener),
		hasPending: () => pending.length > 0,
		countPending: (code) => pending.filter((fault) => fault.code === code).length,
		takePending: () => pending.splice(0),
	};
}
