/** Failures that follow from something which a machine may lack, or which the explorer withheld. */
import type { Callback } from "@pi-testkit/harness/internal";
import type { Finding } from "../core/finding.ts";
import { defineRule } from "../core/rule.ts";
import { callbackOf, endsPi, type Lack } from "../core/run.ts";

/** Where an `error` event that nobody listens for is thrown. */
const isEmitted = (kind: Callback["kind"] | undefined): boolean => kind === "listener" || kind === "callback";

const lackOf = ({ evidence }: Finding, ...kinds: Lack["kind"][]): Lack | undefined =>
	kinds.find((kind) => kind === evidence?.lack?.kind) && evidence?.lack;

/**
 * The package starts a program and doesn't listen for the child's `error` event. On a machine without that program,
 * nothing catches the error, and Pi crashes.
 * Fix: add `child.on("error", …)`, or start it with the helper [`session-scope`](sdk.md).
 */
export const spawnUnguarded = defineRule({
	id: "spawn-unguarded",
	severity: "warning",
	fix: 'Listen for the child\'s "error" event. pi-testkit add session-scope starts children so.',
	invariant: ({ faults }, { history }) =>
		faults.flatMap((fault) => {
			const { kind, name } = fault.error?.lack ?? {};
			if (fault.code !== "handler-error" || !isEmitted(callbackOf(fault)?.kind) || kind !== "program") return [];
			const { place } = history.flatMap(({ programs }) => programs).findLast(({ command }) => command === name) ?? {};
			const message = `On a machine without the program ${name}, Pi crashes: nothing listens for the child's error.`;
			return { ...place, message, extension: fault.extension };
		}),
	// Pi crashes before it could wait for a child that never started.
	explains: (own, other) =>
		(isEmitted(other.evidence?.callback) || !other.evidence?.error) &&
		other.extension === own.extension &&
		!!lackOf(other, "program"),
});

/**
 * Something throws when a program is missing or fails, and not when it works.
 * Fix: check the exit code, or catch the error.
 */
export const programMissing = defineRule({
	id: "program-missing",
	severity: "warning",
	fix: "Check the exit code, or catch the error.",
	adopts(finding) {
		const name = lackOf(finding, "program")?.name;
		return name
			? { message: `When the program ${name} is missing or fails, this follows: ${finding.message}` }
			: undefined;
	},
});

/**
 * Something throws when a server can't be reached or fails, and not when it answers. In the factory, a timer or a loose
 * promise, a user who is offline can't start Pi, or loses the session.
 * Fix: catch the error, or add `request.on("error", …)`.
 */
export const serverUnguarded = defineRule({
	id: "server-unguarded",
	severity: "warning",
	fix: 'Catch the error, or listen for the request\'s "error" event, and go on without the server.',
	adopts(finding) {
		if (!lackOf(finding, "server")) return undefined;
		const crash = endsPi(finding.evidence?.callback) ? " Nothing catches that, so Pi crashes." : "";
		return { message: `When its server can't be reached or fails, this follows: ${finding.message}${crash}` };
	},
});

const LIMITS: Readonly<Record<string, (name: string) => string>> = {
	script: (name) =>
		`The checker did not run the install script of ${name} (nor does npm 12, for a package from a registry)`,
	write: (name) => `The explorer refused a write to ${name}, outside its own folders`,
	native: (name) => `The explorer refused ${name}`,
	time: () => "The search ended early, on made-up input or a busy machine",
	port: () => "A port was taken, as it is when a user runs a second Pi",
};

/**
 * Something failed that may work for users. The checker ran no install script, refused a write outside its own folders or
 * a native addon, confined a worker, or found a port taken at start-up. Or Pi's process stopped answering once, and not
 * again without made-up input.
 * Fix: try that path in Pi.
 */
export const probeLimited = defineRule({
	id: "probe-limited",
	severity: "note",
	fix: "Try this path in Pi itself.",
	adopts(finding) {
		const lack = lackOf(finding, "script", "write", "native", "port", "time");
		return lack && { message: `${LIMITS[lack.kind]?.(lack.name)}, and this followed: ${finding.message}` };
	},
});
