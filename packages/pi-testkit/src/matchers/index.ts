import { stripVTControlCharacters } from "node:util";
import type { FakePi } from "@pi-testkit/harness";
import { contains, show } from "@pi-testkit/harness/internal";
import { runsCommand } from "./commands.ts";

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

/** An argument that nothing could match, or one that is ignored, would make the matcher say what it didn't check. */
function checkArguments(matcher: string, pattern: unknown, extra: unknown[]): void {
	const isPattern = pattern === undefined || typeof pattern === "string" || pattern instanceof RegExp;
	if (!isPattern) refuse(matcher, "a string or a RegExp", pattern);
	if (extra.length > 0) refuse(matcher, "no more arguments", extra[0]);
}

/** A theme's colours may lie between the words that the user reads. */
const reads = (text: string, pattern: Pattern): boolean =>
	contains(String(text), pattern) || contains(stripVTControlCharacters(String(text)), pattern);

const NOTIFICATION_TYPES: unknown[] = [undefined, "info", "warning", "error"];

type Blockable = { blocked?: unknown; reason?: string; text?: string; isError?: boolean; input?: unknown } | undefined;

export const matchers = {
	toBeBlocked(received: Blockable, reason?: Pattern, ...extra: unknown[]): Outcome {
		checkArguments("toBeBlocked", reason, extra);
		if (typeof received?.blocked !== "boolean") {
			refuse("toBeBlocked", 'a tool result, or the result of fire("tool_call")', received);
		}
		const { blocked, isError, input, text, reason: given = text ?? "" } = received;
		const wanted = reason === undefined ? "block" : `block with the reason ${show(reason)}`;
		return outcome(blocked && reads(given, reason), wanted, () => {
			if (blocked) return `The call ${show(input)} was blocked: ${show(given)}`;
			if (text === undefined) return `The call ${show(input)} was let through.`;
			return `The call ${show(input)} was not blocked, and ${isError ? "failed with" : "gave"}: ${show(text)}`;
		});
	},

	toHaveNotified(
		received: Partial<FakePi & FakePi["ui"]> | undefined,
		message?: Pattern,
		type?: string,
		...extra: unknown[]
	): Outcome {
		checkArguments("toHaveNotified", message, extra);
		if (!NOTIFICATION_TYPES.includes(type)) refuse("toHaveNotified", 'the type "info", "warning" or "error"', type);
		const all = (received?.ui ?? received)?.notifications ?? refuse("toHaveNotified", "pi or pi.ui", received);
		const pass = all.some((one) => reads(one.message, message) && (type ?? one.type) === one.type);
		const wanted = `notification${type ? ` of type ${type}` : ""}${message === undefined ? "" : ` with ${show(message)}`}`;
		return outcome(pass, wanted, () =>
			list(
				"Notifications",
				all.map((one) => `${one.type}: ${show(one.message)}`),
			),
		);
	},

	toHaveExecuted(
		received: Partial<FakePi & FakePi["processes"]> | undefined,
		command?: Pattern,
		...extra: unknown[]
	): Outcome {
		checkArguments("toHaveExecuted", command, extra);
		if (typeof command === "string" && !command.trim()) refuse("toHaveExecuted", "a command's first words", command);
		const processes = received?.processes ?? received;
		if (!processes?.allow || !processes.calls) refuse("toHaveExecuted", "pi or pi.processes", received);
		const all = processes.calls;
		const pass = all.some((call) => command === undefined || runsCommand(call, command));
		const wanted = command === undefined ? "command" : `command ${show(command)}`;
		return outcome(pass, wanted, () =>
			list(
				"Commands",
				all.map(({ commandLine }) => show(commandLine)),
			),
		);
	},
};
