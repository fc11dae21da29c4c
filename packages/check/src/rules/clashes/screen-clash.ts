import { defineRule } from "../core/rule.ts";
import { findClashes } from "./rivals.ts";

/**
 * Two extensions replace Pi's editor, footer or header by the end of the first prompt. Only the one that comes later
 * shows, and Pi says nothing. An editor that is built on `ctx.ui.getEditorComponent()` doesn't count.
 * Fix: use a status or a widget, wrap the other's editor, or let users switch yours off.
 */
export const screenClash = defineRule({
	id: "screen-clash",
	severity: "warning",
	check: (subject) =>
		findClashes(subject, "part").map(({ name, rival, ...place }) => ({
			message: `${rival} replaces the ${name} too. With both, only the one that is loaded later shows.`,
			fix:
				name === "editor"
					? "Wrap the editor that ctx.ui.getEditorComponent() gives, or let users switch yours off."
					: `Use a status or a widget, or let users switch your ${name} off.`,
			...place,
		})),
});
