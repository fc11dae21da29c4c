import { type FaultCode, PiTestError, type ReportFault } from "./error.ts";

export interface FaultLog {
	/** Every fault so far, allowed or not. */
	readonly errors: readonly PiTestError[];
	readonly report: ReportFault;
	allows(code: FaultCode): boolean;
	/** Whether the current call is bound to reject. */
	hasPending(): boolean;
	/** The faults that no call has rejected with yet. Each is returned once. */
	takePending(): PiTestError[];
}

export function createFaultLog(allowed: readonly FaultCode[] | "all"): FaultLog {
	const errors: PiTestError[] = [];
	const pending: PiTestError[] = [];
	const allows = (code: FaultCode): boolean => allowed === "all" || allowed.includes(code);
	return {
		errors,
		allows,
		report(code, message, details) {
			const error = new PiTestError(code, message, details);
			errors.push(error);
			if (!allows(code)) pending.push(error);
			return error;
		},
		hasPending: () => pending.length > 0,
		takePending: () => pending.splice(0),
	};
}
