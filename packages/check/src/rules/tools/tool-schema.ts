import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule, type Problem } from "../core/rule.ts";
import { describeRefusal, isNameRefused, type Verdict, verdictOn } from "./verdicts.ts";

function describeFailures(name: string, { failures, isUnbuildable }: Verdict): Pick<Problem, "message" | "fix">[] {
	// A failure for all of them is an error of tool-invalid.
	if (failures.length === 0 || isUnbuildable) return [];
	const providers = failures.map(({ provider }) => provider).join(" and ");
	const message = `Pi can't build any request to ${providers} with the tool ${name}: ${failures[0]?.reason}`;
	return [{ message, fix: 'Simplify the schema, or set constrainedSampling.strict to "prefer".' }];
}

/**
 * Some provider refuses a tool's name or parameters, and with them every request. The checker has Pi's own code build a
 * request for Anthropic, OpenAI and Google, and holds it to [their rules](requests.md#the-rules) and to JSON Schema's
 * meta-schema. It also reports a tool that Pi's own code refuses for some providers. A tool with `exposure: "hidden"` or
 * `"codemode"` is not judged unless it is active.
 * Fix: make the root one `Type.Object()`, and keep to plain objects, arrays and keys inside it.
 */
export const toolSchema = defineRule({
	id: "tool-schema",
	severity: "warning",
	check: (subject) =>
		ownRegistrations(subject, "tool").flatMap((registration) => {
			const verdict = verdictOn(subject, registration);
			if (!verdict) return [];
			const refusals = verdict.refusals.filter((refusal) => !isNameRefused(refusal));
			return [...refusals.map(describeRefusal), ...describeFailures(registration.name, verdict)].map((wording) => ({
				...wording,
				...placeOfRegistration(subject, registration),
			}));
		}),
});
