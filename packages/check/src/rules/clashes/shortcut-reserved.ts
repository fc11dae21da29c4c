import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule } from "../core/rule.ts";

/**
 * Pi keeps the key for itself. It drops the shortcut, and warns at every start.
 * Fix: choose a key that `/hotkeys` doesn't list.
 */
export const shortcutReserved = defineRule({
	id: "shortcut-reserved",
	severity: "error",
	check: (subject) =>
		ownRegistrations(subject, "shortcut")
			.filter(({ builtInKey }) => builtInKey === "refused")
			.map((shortcut) => ({
				message: `Pi reserves ${shortcut.name}, so it drops this shortcut and warns at every start.`,
				fix: "Choose a key that /hotkeys doesn't list.",
				...placeOfRegistration(subject, shortcut),
			})),
});
