export const FAULT_CODES = [
	"load-failed",
	"handler-error",
	"stale-context",
	"event-unknown",
	"result-ignored",
	"value-invalid",
	"request-invalid",
	"run-dropped",
	"not-found",
	"dialog-unscripted",
	"model-unscripted",
	"process-unscripted",
	"request-unscripted",
	"script-invalid",
	"script-unused",
	"renderer-failed",
	"line-too-wide",
	"handle-leaked",
	"process-exit",
	"write-outside",
	"needs-disk",
	"unguarded",
	"late-extension",
	"hang",
	"call-unawaited",
	"output-too-large",
	"console-output",
	"entry-changed",
	"member-missing",
] as const;

/** The kinds of mistake that the kit reports. */
export type FaultCode = (typeof FAULT_CODES)[number];

export interface FaultDetails {
	/** The original error, where there is one. */
	cause?: unknown;
	/** The path of the extension at fault, where the kit can tell. */
	extension?: string;
}

/** A mistake in the extension or in the test's script that Pi would have passed over. */
export class PiTestError extends Error {
	override readonly name = "PiTestError";
	readonly code: FaultCode;
	/** The path of the extension at fault, where the kit can tell. */
	readonly extension: string | undefined;

	constructor(code: FaultCode, message: string, { cause, extension }: FaultDetails = {}) {
		super(message, cause === undefined ? undefined : { cause });
		this.code = code;
		this.extension = extension;
	}
}

export interface FaultEntry {
	readonly kind: "fault";
	readonly error: PiTestError;
}
