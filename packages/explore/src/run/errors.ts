/** Where a thrown error comes from, and what lies behind it. */
import { createScopeSlot, isWithin, processWide, type Scope } from "@pi-testkit/fs/internal";
import { callersOf, faultOf, type Host } from "@pi-testkit/harness/internal";
import type { Lack, Place, Thrown } from "../core/run.ts";
import { PROBE_NAME, Runaway } from "../feedback/probe.ts";
import type { Subject } from "./subject.ts";

/** V8 gives its own errors no mark, so they are known by its templates, whole. */
const OF_THE_ENGINE = new RegExp(
	`^(${[
		"Cannot (read|set) properties of (undefined|null) \\((reading|setting) '.*'\\)",
		".+ is not (a function|a constructor|defined|(async )?iterable( \\(.*\\))?)( or its return value is not iterable)?",
		"Cannot destructure .+ as it is (undefined|null)\\.",
		"Cannot convert undefined or null to object",
		"Cannot use 'in' operator to search for .+",
		"Cannot access '.+' before initialization",
		"Cannot (assign to read only|add) property .+",
		"Assignment to constant variable\\.",
		"Invalid (count value: .+|array length|time value)",
		"Maximum call stack size exceeded",
	].join("|")})$`,
	"s",
);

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

function failureOf(error: unknown): Thrown["failure"] {
	const code = faultOf(error)?.code;
	if (code === "stale-context" || code === "process-exit") return code;
	const codes = chainOf(error).map((link) => String(link.code));
	if (codes.includes("EADDRINUSE")) return "port-taken";
	if (codes.some((one) => NO_MODULE.test(one))) return "module-missing";
	return error instanceof TypeError ? "undefined-value" : undefined;
}

/** An error from a missing program may surface long after the event in which that was started. */
function lackIn(error: unknown, isStart: boolean): Lack | undefined {
	for (const link of chainOf(error)) {
		const fault = faultOf(link);
		if (fault?.code === "write-outside") return { kind: "write", name: fault.target };
		if (fault?.code === "unguarded") return { kind: "native", name: `the ${fault.user} ${fault.name}` };
		if (link.code === "ERR_ACCESS_DENIED") return { kind: "native", name: "a worker thread's use of the machine" };
		if (UNREACHABLE.has(link.code)) return { kind: "server", name: "a server" };
		// At start-up its holder is another program. After a restart it is the Pi before, whose process would have ended.
		if (link.code === "EADDRINUSE" && isStart) return { kind: "port", name: "a port" };
		if (link.code === "ENOENT" && link.syscall?.startsWith("spawn"))
			return { kind: "program", name: String(link.path) };
	}
	return undefined;
}

/** Whether the counters are to blame, as when the package runs the text of one of its functions somewhere else. */
export const isOfProbe = (error: unknown): boolean =>
	error instanceof Runaway || (error instanceof ReferenceError && error.message.startsWith(PROBE_NAME));

export function describeError(
	error: unknown,
	subject: Subject,
	tidy: (text: string) => string,
	isStart: boolean,
): Thrown {
	const { name = "", message = error, stack = "" } = error instanceof Error ? error : {};
	// JSON.parse has no frame with a file, so its error would seem to come from its caller.
	const [top = ""] = /^\s+at .*/m.exec(stack) ?? [];
	const isOwn = subject.placeOf(callersOf({ stack: top })[0]) !== undefined;
	const isPis = isWithin(subject.host.installed.folder, callersOf({ stack: top })[0]?.file ?? "");
	const isOfEngine = /^(Type|Reference|Range)Error$/.test(name) && OF_THE_ENGINE.test(String(message));
	return {
		kind: isOfEngine ? "engine" : isOwn || !(error instanceof Error) ? "meant" : isPis ? "pi" : "other",
		name,
		message: tidy(String(message)),
		stack,
		place: subject.placeIn(stack),
		isOwn: isOwn || (isOfEngine && subject.placeOf(callersOf({ stack })[0]) !== undefined),
		failure: failureOf(error),
		lack: lackIn(error, isStart),
	};
}

/** A read of a member that one of Pi's objects doesn't have. */
export interface Miss {
	readonly owner: string;
	readonly member: string;
	readonly place: Place;
}

const OWNERS = { ModelRegistry: "model registry", SessionManager: "session manager", Theme: "theme" } as const;
const watchers = createScopeSlot<(owner: string, member: string) => void>("missing members");

/** The trap is the last prototype, so a member that is there costs nothing. */
function trapMisses({ pi }: Host): void {
	for (const [name, owner] of Object.entries(OWNERS)) {
		const { prototype } = pi[name as keyof typeof OWNERS];
		function get(above: object, member: string | symbol, receiver: unknown): unknown {
			if (typeof member === "string" && !(member in above)) watchers.current()?.(owner, member);
			return Reflect.get(above, member, receiver);
		}
		Object.setPrototypeOf(prototype, new Proxy(Object.getPrototypeOf(prototype), { get }));
	}
}

/** Tells of each such read by the package's own code. */
export function followMisses(subject: Subject, scope: Scope, tell: (miss: Miss) => void): void {
	processWide(`missing members of ${subject.host.installed.folder}`, () => trapMisses(subject.host));
	watchers.set(scope, (owner, member) => {
		const place = member === "then" ? undefined : subject.placeOf(callersOf(new Error())[0]);
		if (place) tell({ owner, member, place });
	});
}
