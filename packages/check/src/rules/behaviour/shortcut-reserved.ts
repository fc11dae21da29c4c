import type { Rule } from "../rule.ts";
import { ownRegistrations, placeOfRegistration } from "./places.ts";

export const shortcutReserved: Rule = {
	severity: "error",
	check: (subject) =>
		ownRegistrations(subject, "shortcut")
			.filter(({ builtInKey }) => builtInKey === "refused")
			.map((shortcut) => ({
				message: `Pi reserves ${shortcut.name}, so it drops this shortcut and warns at every start.`,
				fix: "Choose a key that /hotkeys doesn't list.",
				...placeOfRegistration(subject, shortcut),
			})),
};
