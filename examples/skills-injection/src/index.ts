/** Lets the user choose which skills Pi lists in its system prompt. */
import type { ExtensionAPI, ExtensionContext, Skill } from "@earendil-works/pi-coding-agent";
import { registerCommand } from "./command.ts";
import { readExcluded } from "./config.ts";
import { summary, warn } from "./messages.ts";
import { loadedSkills } from "./skills.ts";

export default function skillsInjection(pi: ExtensionAPI): void {
	let announced = new Set<string>();
	let lastProblem: string | undefined;

	/** Read for every message, so that an edit by hand needs no reload. A problem is told once. */
	function excludedNow(ctx: ExtensionContext): Set<string> {
		try {
			const excluded = readExcluded();
			lastProblem = undefined;
			return excluded;
		} catch (error) {
			const { message } = error as Error;
			if (message !== lastProblem) warn(ctx, `${message} Until then, no skill is excluded.`);
			lastProblem = message;
			return new Set();
		}
	}

	function announce(ctx: ExtensionContext, skills: Skill[], excluded: Set<string>): void {
		announced = new Set(skills.map(({ name }) => name));
		ctx.ui.notify(summary(skills, excluded), "info");
	}

	pi.on("session_start", (_event, ctx) => announce(ctx, loadedSkills(pi), excludedNow(ctx)));

	pi.on("before_agent_start", ({ systemPromptOptions: options }, ctx) => {
		const excluded = excludedNow(ctx);
		// Pi adds the skills of resources_discover only after session_start, and has no event for that.
		if (options.skills.some(({ name }) => !announced.has(name))) announce(ctx, options.skills, excluded);
		options.skills = options.skills.filter(({ name }) => !excluded.has(name));
	});

	registerCommand(pi);
}
