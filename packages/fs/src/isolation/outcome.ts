import type { AnyFunction } from "../core/patch.ts";

/** How a function of `node:fs` gives its result or its error. */
export type Style = "sync" | "callback" | "promise";

/** Makes a call, and passes its result or its error through `map` before the caller gets it. */
export function mapOutcome(
	style: Style,
	call: AnyFunction,
	args: unknown[],
	map: (outcome: unknown, failed: boolean) => unknown,
): unknown {
	function rethrow(error: unknown): never {
		throw map(error, true);
	}
	if (style === "promise") return (call(...args) as Promise<unknown>).then((result) => map(result, false), rethrow);
	if (style === "callback") {
		const callback = args.at(-1) as AnyFunction;
		return call(...args.slice(0, -1), (...given: unknown[]) => {
			const index = given[0] ? 0 : 1;
			const mapped = map(given[index], index === 0);
			callback(...(index < given.length ? given.with(index, mapped) : given));
		});
	}
	let result: unknown;
	try {
		result = call(...args);
	} catch (error) {
		rethrow(error);
	}
	return map(result, false);
}
