import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule } from "../core/rule.ts";
import { findClashes } from "./rivals.ts";

const fix = "Choose another key.";

/**
 * Two extensions register one key, and Pi drops the first. Taking a key that Pi uses but doesn't reserve is a warning,
 * as it is in Pi.
 * Fix: choose another key.
 */
export const shortcutClash = defineRule({
	id: "shortcut-clash",
	severity: "error",
	check: (subject) => [
		...findClashes(subject, "shortcut").map(({ name, rival, ...place }) => ({
			message: `${rival} has the shortcut ${name} too. Pi drops the one that loads first.`,
			fix,
			...place,
		})),
		...ownRegistrations(subject, "shortcut")
			.filter(({ builtInKey }) => builtInKey === "overridden")
			.map((shortcut) => ({
				severity: "warning" as const,
				message: `Pi has a use for ${shortcut.name} itself, and warns at every start. Only one of the two gets the key.`,
				fix,
				...placeOfRegistration(subject, shortcut),
			})),
	],
});
