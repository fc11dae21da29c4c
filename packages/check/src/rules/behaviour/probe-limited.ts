import type { Withheld } from "../../probe/types.ts";
import { defineRule } from "../core/rule.ts";
import { toProblem } from "./observed.ts";

const LIMITS: Record<Exclude<Withheld["kind"], "program">, (name: string) => string> = {
	script: (name) =>
		`The checker did not run the install script of ${name} (nor does npm 12, for a package from a registry)`,
	write: (name) => `The probe refused a write to ${name}, outside its own folders`,
	model: () => "The probe's model gave the package no real answer",
	answer: () => "The probe closed a custom dialog that Escape did not",
	network: () => "A server could not be reached from this machine",
	port: () => "A port was taken, as it is when a user runs a second Pi",
};

/**
 * Something failed that may work for users. The checker ran no install script, refused a write outside its own folders,
 * had no real model, closed a dialog that Escape didn't, could not reach a server, or found a port taken at start-up.
 * Fix: try that path in Pi. If it works, ignore this rule.
 */
export const probeLimited = defineRule({
	id: "probe-limited",
	severity: "warning",
	check: (subject) =>
		subject.observations.flatMap((observation) => {
			const { withheld } = observation;
			if (!withheld || withheld.kind === "program") return [];
			const problem = toProblem(subject, observation, "");
			const message = `${LIMITS[withheld.kind](withheld.name)}, and this followed: ${problem.message}`;
			return { ...problem, message, fix: "Try this path in Pi itself. If it works there, ignore probe-limited." };
		}),
});
