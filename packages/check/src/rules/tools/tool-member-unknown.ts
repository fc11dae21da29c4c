import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule } from "../core/rule.ts";

/**
 * A tool has a member that Pi never reads, such as `sequential: true` for `executionMode: "sequential"`. Members that
 * start with `_`, and those of a class, count as the tool's own.
 * Fix: use one of the members that the finding lists, or remove it.
 */
export const toolMemberUnknown = defineRule({
	id: "tool-member-unknown",
	severity: "warning",
	check: (subject) =>
		ownRegistrations(subject, "tool").flatMap((registration) => {
			const { name, tool } = registration;
			const known = subject.host.toolMembers;
			// A misnamed execute is already an error of tool-invalid.
			if (!tool?.canExecute) return [];
			const unknown = tool.members.filter((member) => !known.includes(member) && !member.startsWith("_"));
			if (unknown.length === 0) return [];
			const unused = known.filter((member) => !tool.members.includes(member));
			return {
				message: `The tool ${name} has ${unknown.join(" and ")}, which Pi ${subject.host.version} ignores.`,
				fix: `Remove that, or use a member that Pi reads: ${unused.join(", ")}.`,
				...placeOfRegistration(subject, registration),
			};
		}),
});
