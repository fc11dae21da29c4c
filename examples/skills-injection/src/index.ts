/** Lets the user choose which skills Pi lists in its system prompt. */
import type { ExtensionAPI, ExtensionContext, Skill } from "@earendil-works/pi-coding-agent";
import { registerCommand } from "./command.ts";
import { createChoices } from "./config.ts";
import { loadedSkills, summary } from "./skills.ts";
import { withOneSkillList } from "./transcript.ts";

export default function skillsInjection(pi: ExtensionAPI): void {
	// They are read for every message, so that an edit by hand needs no reload.
	const choices = createChoices();
	let announced = new Set<string>();

	function announce(ctx: ExtensionContext, skills: Skill[]): void {
		announced = new Set(skills.map(({ name }) => name));
		const settings = choices.read(ctx);
		if (settings.summary !== false) ctx.ui.notify(summary(skills, settings.excluded), "info");
	}

	pi.on("session_start", (_event, ctx) => announce(ctx, loadedSkills(pi)));

	pi.on("before_agent_start", ({ systemPromptOptions: options }, ctx) => {
		// Pi adds the skills of resources_discover only after session_start, and has no event for that.
		if (options.skills.some(({ name }) => !announced.has(name))) announce(ctx, options.skills);
		const { excluded } = choices.read(ctx);
		options.skills = options.skills.filter(({ name }) => !excluded.includes(name));
	});

	pi.on("context_with_system", ({ messages }, ctx) => {
		// With nothing to hide, Pi's own messages are better: they keep the provider's prompt cache.
		if (choices.read(ctx).excluded.length > 0) return { messages: withOneSkillList(messages) };
	});

	registerCommand(pi, choices);
}
