import type { Registration } from "../../running/types.ts";
import { ownRegistrations, placeOfFinding, placeOfRegistration } from "../core/places.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { describeRefusal, isNameRefused, verdictOn } from "./verdicts.ts";

function describe(subject: Subject, registration: Registration): Omit<Problem, "file"> | undefined {
	const { name, tool } = registration;
	if (!tool || tool.reach === "hidden") return undefined;
	const verdict = verdictOn(subject, registration);
	const refusal = verdict?.refusals.find(isNameRefused);
	if (refusal) {
		const { message, fix } = describeRefusal(refusal);
		return tool.reach === "searched"
			? { message: `${message} Only a tool search loads it.`, fix, severity: "warning" }
			: { message, fix };
	}
	if (!tool.canExecute) {
		const message = `The tool ${name} has no execute function, so every call of it fails.`;
		return { message, fix: "Add async execute(toolCallId, params, signal, onUpdate, ctx)." };
	}
	if (verdict?.isUnbuildable) {
		return {
			message: `Pi can't build a request to any provider with the tool ${name}: ${verdict.failures[0]?.reason.split("\n")[0]}`,
			fix: "Keep its parameters to plain JSON, and require constrained sampling only of a schema that allows it.",
			// Pi's own failure to run, which no line of an extension is behind.
			explains: ({ rule, extension }) => rule === "handler-error" && !extension,
		};
	}
	if (tool.hasDescription) return undefined;
	return {
		message: `The tool ${name} has no description, which Pi requires for the model.`,
		fix: "Say what it does and when to use it.",
	};
}

/**
 * A tool has no `execute`, parameter schema or description, or has a name that most providers refuse. Or Pi can't
 * build a request with it for any provider. A `hidden` tool is not judged, nor is the name of a `codemode` tool that is
 * not active. The name of a `deferred` tool is a warning, because only a tool search sends it.
 * Fix: add what is missing. A name has 1 to 64 letters, digits, underscores and hyphens.
 */
export const toolInvalid = defineRule({
	id: "tool-invalid",
	severity: "error",
	check: (subject) => [
		...ownRegistrations(subject, "tool").flatMap((tool) => {
			const problem = describe(subject, tool);
			return problem ? { ...problem, ...placeOfRegistration(subject, tool) } : [];
		}),
		...subject.observed
			.filter(({ evidence }) => evidence?.failure === "no-schema")
			.map((refusal) => ({
				...placeOfFinding(subject, refusal),
				message: `Pi refuses the tool "${refusal.evidence?.name}", because it has no parameter schema.`,
				fix: "Give it parameters: Type.Object({}), even if it takes none.",
				explains: ({ cause }: Pick<Problem, "cause">) => cause === refusal.cause,
			})),
	],
});
