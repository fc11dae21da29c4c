import { defineRule } from "../core/rule.ts";

/**
 * The code looks in the system prompt for text that this Pi never puts there, so the edit that depends on it does
 * nothing. Text that the extension writes itself isn't reported, nor a function that also looks for text which is there.
 * It is a note if the code only takes the text out.
 * Fix: change `event.systemPromptOptions`, which doesn't depend on Pi's wording.
 */
export const promptTextMissing = defineRule({
	id: "prompt-text-missing",
	severity: "warning",
	check: ({ modules, host }) =>
		modules.flatMap(({ file, patterns }) =>
			[...Map.groupBy(patterns?.promptSearches ?? [], ({ group }) => group).values()]
				.filter((searches) => !searches.some(({ text }) => host.promptTexts.includes(text)))
				.map((searches) => {
					const texts = new Set(searches.map(({ text }) => JSON.stringify(text)));
					return {
						message: `It looks for ${[...texts].join(" and ")} in the system prompt, and Pi ${host.version}'s has no such text.`,
						fix: "Change event.systemPromptOptions in before_agent_start, which doesn't depend on Pi's wording.",
						severity: searches.every(({ isRemoval }) => isRemoval) ? "note" : "warning",
						file,
						line: searches[0]?.line,
					} as const;
				}),
		),
});
