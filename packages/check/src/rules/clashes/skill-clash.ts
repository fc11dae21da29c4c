import { defineRule } from "../core/rule.ts";
import { lineOfField } from "../resources/frontmatter.ts";

/**
 * Another package has a skill of the same name. Pi drops the one that loads later.
 * Fix: choose a name that is particular to the package.
 */
export const skillClash = defineRule({
	id: "skill-clash",
	severity: "error",
	check: ({ root, resources, companions }) =>
		resources.skills.flatMap(({ name, file }) => {
			const rivals = companions.filter((other) => name && other.resources.skills.some((skill) => skill.name === name));
			if (rivals.length === 0) return [];
			return {
				message: `${rivals.map(({ target }) => target.label).join(" and ")} has a skill "${name}" too. Pi drops the one that loads later.`,
				fix: "Choose a name that is particular to the package.",
				file,
				line: lineOfField(root, file, "name"),
			};
		}),
});
