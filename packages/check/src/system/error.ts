/** The check could not be made: the target, an option or the registry is at fault. The message names the cause. */
export class CheckError extends Error {
	override readonly name = "CheckError";
}

/** @internal */
export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}
