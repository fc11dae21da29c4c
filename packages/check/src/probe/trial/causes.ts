/** What lies behind a thrown error, by the codes that Node and the harness give it. */
import { faultOf } from "@pi-testkit/harness/internal";
import type { Observation, Withheld } from "../core/types.ts";

const UNREACHABLE = new Set<unknown>(["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "ENETUNREACH"]);
const NO_MODULE = /MODULE_NOT_FOUND$|^ERR_(PACKAGE_|UNKNOWN_BUILTIN_MODULE|UNSUPPORTED_(ESM|DIR))|^ENOTDIR$/;

/** An error, and those that it wraps. */
function chainOf(error: unknown): NodeJS.ErrnoException[] {
	const chain = new Set([Object(error)]);
	for (const link of chain) {
		if (link.cause) chain.add(Object(link.cause));
		// Node gives one of these, with no message, for a name such as localhost that has several addresses.
		if (link instanceof AggregateError) for (const inner of link.errors) chain.add(Object(inner));
	}
	return [...chain];
}

export function failureOf(error: unknown): Observation["failure"] {
	const codes = chainOf(error).map(({ code }) => String(code));
	if (codes.includes("EADDRINUSE")) return { kind: "port-taken" };
	if (codes.some((code) => NO_MODULE.test(code))) return { kind: "module-missing" };
	return error instanceof TypeError ? { kind: "undefined-value" } : undefined;
}

/** An error from a withheld program may surface long after the event in which that was started. */
export function withheldIn(error: unknown, isStart: boolean): Withheld | undefined {
	for (const link of chainOf(error)) {
		const fault = faultOf(link);
		if (fault?.code === "write-outside") return { kind: "write", name: fault.target };
		if (fault?.code === "unguarded" && fault.user === "addon") return { kind: "native", name: "a native addon" };
		if (link.code === "ERR_ACCESS_DENIED") return { kind: "native", name: "a worker thread's use of the machine" };
		if (UNREACHABLE.has(link.code)) return { kind: "network", name: "a server" };
		// At start-up its holder is another program.
		if (link.code === "EADDRINUSE" && isStart) return { kind: "port", name: "a port" };
		if (link.code === "ENOENT" && link.syscall?.startsWith("spawn"))
			return { kind: "program", name: String(link.path) };
	}
	return undefined;
}
