import type { FakePi } from "@pi-testkit/harness";
import { contains, isCallOf, show } from "@pi-testkit/harness/internal";

type Pattern = string | RegExp | undefined;

interface Outcome {
	pass: boolean;
	message(): string;
}

/** A result whose failure, negated or not, shows what did happen. */
function outcome(pass: boolean, wanted: string, happened: () => string): Outcome {
	return { pass, message: () => `Expected ${pass ? "no" : "a"} ${wanted}.\n${happened()}` };
}

function list(heading: string, items: string[]): string {
	return items.length > 0 ? `${heading}:\n${items.map((item) => `  ${item}`).join("\n")}` : `${heading}: none.`;
}

/** Throws, because with `.not` a mere failure would pass. */
function refuse(matcher: string, expected: string, received: unknown): never {
	const hint = received instanceof Promise ? " Await it first." : "";
	throw new TypeError(`${matcher} takes ${expected}, not ${show(received)}.${hint}`);
}

type Blockable = { blocked?: unknown; reason?: string; text?: string; isError?: boolean; input?: unknown } | undefined;

export const matchers = {
	toBeBlocked(received: Blockable, reason?: Pattern): Outcome {
		if (typeof received?.blocked !== "boolean") {
			refuse("toBeBlocked", 'a tool result, or the result of fire("tool_call")', received);
		}
		const { blocked, isError, input, text, reason: given = text ?? "" } = received;
		const wanted = reason === undefined ? "block" : `block with the reason ${show(reason)}`;
		return outcome(blocked && contains(given, reason), wanted, () => {
			if (blocked) return `The call ${show(input)} was blocked: ${show(given)}`;
			if (text === undefined) return `The call ${show(input)} was let through.`;
			return `The call ${show(input)} was not blocked, and ${isError ? "failed with" : "gave"}: ${show(text)}`;
		});
	},

	toHaveNotified(received: Partial<FakePi & FakePi["ui"]> | undefined, message?: Pattern, type?: string): Outcome {
		const all = (received?.ui ?? received)?.notifications ?? refuse("toHaveNotified", "pi or pi.ui", received);
		const pass = all.some((one) => contains(one.message, message) && (type ?? one.type) === one.type);
		const wanted = `notification${type ? ` of type ${type}` : ""}${message === undefined ? "" : ` with ${show(message)}`}`;
		return outcome(pass, wanted, () =>
			list(
				"Notifications",
				all.map((one) => `${one.type}: ${show(one.message)}`),
			),
		);
	},

	toHaveExecuted(received: Partial<FakePi & FakePi["processes"]> | undefined, command?: Pattern): Outcome {
		const processes = received?.processes ?? received;
		if (!processes?.allow || !processes.calls) refuse("toHaveExecuted", "pi or pi.processes", received);
		const all = processes.calls;
		const pass = all.some((call) => command === undefined || isCallOf(command, call));
		const wanted = command === undefined ? "command" : `command ${show(command)}`;
		return outcome(pass, wanted, () =>
			list(
				"Commands",
				all.map(({ commandLine }) => show(commandLine)),
			),
		);
	},
};
