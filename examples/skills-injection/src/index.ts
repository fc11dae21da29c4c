/** Lets the user choose which skills Pi lists in its system prompt. */
import type { ExtensionAPI, ExtensionContext, Skill } from "@earendil-works/pi-coding-agent";
import { registerCommand } from "./command.ts";
import { type Choices, readChoices } from "./config.ts";
import { summary, warn } from "./messages.ts";
import { loadedSkills } from "./skills.ts";
import { withOneSkillList } from "./transcript.ts";

export default function skillsInjection(pi: ExtensionAPI): void {
	let announced = new Set<string>();
	let lastProblem: string | undefined;

	/** Read for every message, so that an edit by hand needs no reload. A problem is told once. */
	function choicesNow(ctx: ExtensionContext): Choices {
		try {
			const choices = readChoices();
			lastProblem = undefined;
			return choices;
		} catch (error) {
			const { message } = error as Error;
			if (message !== lastProblem) warn(ctx, `${message} Until then, no skill is excluded.`);
			lastProblem = message;
			return { excluded: new Set(), showsSummary: true };
		}
	}

	function announce(ctx: ExtensionContext, skills: Skill[], { excluded, showsSummary }: Choices): void {
		announced = new Set(skills.map(({ name }) => name));
		if (showsSummary) ctx.ui.notify(summary(skills, excluded), "info");
	}

	pi.on("session_start", (_event, ctx) => announce(ctx, loadedSkills(pi), choicesNow(ctx)));

	pi.on("before_agent_start", ({ systemPromptOptions: options }, ctx) => {
		const choices = choicesNow(ctx);
		// Pi adds the skills of resources_discover only after session_start, and has no event for that.
		if (options.skills.some(({ name }) => !announced.has(name))) announce(ctx, options.skills, choices);
		options.skills = options.skills.filter(({ name }) => !choices.excluded.has(name));
	});

	pi.on("context_with_system", ({ messages }, ctx) => {
		// With nothing to hide, Pi's own messages are better: they keep the provider's prompt cache.
		if (choicesNow(ctx).excluded.size > 0) return { messages: withOneSkillList(messages) };
	});

	registerCommand(pi);
}
