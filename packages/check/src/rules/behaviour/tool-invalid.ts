import type { Registration } from "../../probe/types.ts";
import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule, type Problem } from "../core/rule.ts";
import { toProblem } from "./observed.ts";

/** What the APIs of Anthropic and OpenAI both accept. */
const NAME = /^[\w-]{1,64}$/;
const NO_SCHEMA = /must define an object parameter schema/;

function describe({ name, tool }: Registration): Pick<Problem, "message" | "fix"> | undefined {
	if (!NAME.test(name)) {
		const message = `Providers refuse the tool name "${name}", and with it every request.`;
		return { message, fix: "Use 1 to 64 letters, digits, underscores and hyphens." };
	}
	if (!tool?.canExecute) {
		const message = `The tool ${name} has no execute function, so every call of it fails.`;
		return { message, fix: "Add async execute(toolCallId, params, signal, onUpdate, ctx)." };
	}
	if (tool.parameters === null)
		return { message: `The parameters of ${name} can't be sent as JSON.`, fix: "Build them with Type.Object()." };
	if (typeof tool.description === "string") return undefined;
	return {
		message: `The tool ${name} has no description, which Pi requires for the model.`,
		fix: "Say what it does and when to use it.",
	};
}

/**
 * A tool has no `execute`, parameter schema or description, or a name that providers refuse.
 * Fix: add what is missing. A name has 1 to 64 letters, digits, underscores and hyphens.
 */
export const toolInvalid = defineRule({
	id: "tool-invalid",
	severity: "error",
	check: (subject) => [
		...ownRegistrations(subject, "tool").flatMap((tool) => {
			const problem = describe(tool);
			return problem ? { ...problem, ...placeOfRegistration(subject, tool) } : [];
		}),
		...subject.observations
			.filter(({ message }) => NO_SCHEMA.test(message))
			.map((refusal) => ({
				...toProblem(subject, refusal, "Give it parameters: Type.Object({}), even if it takes none."),
				message: `Pi refuses the tool ${/Tool ("[^"]*")/.exec(refusal.message)?.[1]}, because it has no parameter schema.`,
				explains: (seen: unknown) => seen === refusal,
			})),
	],
});
