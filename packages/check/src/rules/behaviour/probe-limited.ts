import type { Observation, Withheld } from "../../probe/core/types.ts";
import { observed, toProblem } from "../core/observed.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";

const LIMITS: Record<Exclude<Withheld["kind"], "program">, (name: string) => string> = {
	script: (name) =>
		`The checker did not run the install script of ${name} (nor does npm 12, for a package from a registry)`,
	write: (name) => `The probe refused a write to ${name}, outside its own folders`,
	model: () => "The probe's model gave the package no real answer",
	answer: () => "The probe closed a custom dialog that Escape did not",
	network: () => "A server could not be reached, as the probe's network is closed",
	native: (name) => `The probe refused ${name}`,
	port: () => "A port was taken, as it is when a user runs a second Pi",
};

function describe({ withheld, message }: Observation) {
	const { kind, name } = withheld as Withheld;
	return {
		message: `${LIMITS[kind as keyof typeof LIMITS](name)}, and this followed: ${message.replace(/(?<![.!?…])$/, ".")}`,
		fix: "Try this path in Pi itself. If it works there, ignore probe-limited.",
		severity: undefined,
	};
}

function findSkipped({ exercised, discovered }: Subject): Problem[] {
	if (!exercised?.skipped) return [];
	const message = `The time limit passed before the explorer was through: ${exercised.skipped.join(", ")}.`;
	return [{ message, severity: "error", fix: "Raise --timeout.", file: discovered.extensions[0] ?? "package.json" }];
}

/**
 * Something failed that may work for users. The checker ran no install script, refused a write outside its own folders,
 * had no real model, closed a dialog that Escape didn't, reached no server, refused a native addon, confined a worker,
 * or found a port taken at start-up. It is an error if the time limit cut the explorer short, since a part of the package
 * then went unchecked.
 * Fix: try that path in Pi. If it works, ignore this rule.
 */
export const probeLimited = defineRule({
	id: "probe-limited",
	severity: "warning",
	describe,
	check: (subject) => [
		...findSkipped(subject),
		...observed(subject, "probe-limited").map((cutOff) => toProblem(subject, cutOff, "Raise --timeout.")),
		...subject.observations
			.filter(({ withheld }) => withheld && withheld.kind !== "program")
			.map((observation) => ({ ...toProblem(subject, observation, ""), ...describe(observation) })),
	],
});
