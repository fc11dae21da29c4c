/** Pi catches what some callbacks throw, so an assertion that fails in one would leave its test green. */
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { FaultLog } from "../../core/fault-log.ts";
import type { Callback } from "../../core/faults/fault.ts";
import { currentExtension } from "../../core/origin/extension.ts";

/** Node, chai and vitest throw an `AssertionError`. Jest's errors, and those of `expect.extend`, are known by fields. */
function isAssertion(error: unknown): boolean {
	if (typeof error !== "object" || error === null) return false;
	const { name } = error as Error;
	return name === "AssertionError" || "matcherResult" in error || ("actual" in error && "expected" in error);
}

/** `work`, with an assertion that fails in it made a fault too. */
export function reportAssertions<Work extends ((...args: never[]) => unknown) | undefined>(
	faults: FaultLog,
	work: Work,
	callback: Callback,
	extension: string | undefined,
): Work {
	if (typeof work !== "function") return work;
	function rethrow(error: unknown): never {
		if (isAssertion(error)) faults.thrown(callback, error, extension);
		throw error;
	}
	return ((...args: never[]) => {
		try {
			const result = work(...args);
			return result instanceof Promise ? result.catch(rethrow) : result;
		} catch (error) {
			return rethrow(error);
		}
	}) as Work;
}

export function watchCompaction(faults: FaultLog, ctx: ExtensionContext): void {
	const { compact } = ctx;
	ctx.compact = (options) => {
		const onComplete = reportAssertions(faults, options?.onComplete, { kind: "compaction" }, currentExtension());
		compact(options && { ...options, onComplete });
	};
}
