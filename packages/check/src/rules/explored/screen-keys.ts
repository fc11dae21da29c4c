import { defineObservedRule } from "../core/observed.ts";

/**
 * A custom screen compares its input with raw codes such as `"\x1b"`. Under the Kitty keyboard protocol, which Pi turns
 * on wherever a terminal has it, Escape is another code, and the user can't leave the screen.
 * Fix: use `matchesKey(data, "escape")`.
 */
export const screenKeys = defineObservedRule({
	id: "screen-keys",
	severity: "error",
	fix: 'Use matchesKey(data, "escape") from @earendil-works/pi-tui, and the same for other keys.',
	oracle: {
		judge: ({ screens }) =>
			screens
				.filter(({ ignoresKitty }) => ignoresKitty)
				.map(({ place }) => ({
					...place,
					message:
						"Escape closes this screen in xterm, and does nothing in a terminal with the Kitty keyboard protocol.",
					apiCall: { methods: ["custom"] },
				})),
	},
});
