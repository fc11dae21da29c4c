import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { registerSubcommands, type Subcommand } from "@pi-testkit/sdk";
import { type Choices, setExcluded } from "./config.ts";
import { showList } from "./list.ts";
import { isInjectable, loadedSkills, plain, summary } from "./skills.ts";

export function registerCommand(pi: ExtensionAPI, choices: Choices): void {
	async function change(ctx: ExtensionContext, name: string, exclude: boolean): Promise<void> {
		const skills = loadedSkills(pi);
		const skill = skills.find((candidate) => candidate.name === name);
		if (skill && !isInjectable(skill)) {
			throw new Error(`${name} sets disable-model-invocation, so it is never in the system prompt.`);
		}
		// A name in the file can be changed although its skill belongs to another project, or is gone.
		if (!skill && !choices.readOrThrow(ctx).excluded.includes(name)) {
			const names = skills.filter(isInjectable).map((candidate) => candidate.name);
			throw new Error(`No skill is named "${name}". Skills: ${names.join(", ") || "none"}.`);
		}
		await setExcluded(choices, name, exclude);
		ctx.ui.notify(`${plain(name)} is ${exclude ? "disabled" : "enabled"} from the next message on.`, "info");
	}

	const switchTo = (exclude: boolean, description: string): Subcommand => ({
		description,
		args: "<name>",
		complete(ctx, typed) {
			const { excluded } = choices.readOrThrow(ctx);
			// A whole name stays among them, or Enter would turn `pdf` into `pdf-tools`.
			return loadedSkills(pi)
				.filter((skill) => skill.name === typed || (isInjectable(skill) && excluded.includes(skill.name) !== exclude))
				.map(({ name }) => name);
		},
		run: (ctx, name) => change(ctx, name, exclude),
	});

	registerSubcommands(pi, "skills-injection", {
		description: "Choose which skills are listed in the system prompt",
		async run(ctx) {
			const skills = loadedSkills(pi);
			if (ctx.mode === "tui" && skills.some(isInjectable)) await showList(ctx, choices, skills.filter(isInjectable));
			else ctx.ui.notify(summary(skills, choices.readOrThrow(ctx).excluded), "info");
		},
		subcommands: {
			enable: switchTo(false, "List a skill in the system prompt"),
			disable: switchTo(true, "Leave a skill out of the system prompt"),
			summary: {
				description: "Show or silence the summary at the start of a session",
				args: "<on|off>",
				complete: () => ["on", "off"],
				async run(ctx, word) {
					if (word !== "on" && word !== "off") throw new Error("Usage: /skills-injection summary <on|off>");
					await choices.save({ summary: word === "on" });
					ctx.ui.notify(`Sessions now start ${word === "on" ? "with" : "without"} the summary of skills.`, "info");
				},
			},
		},
	});
}
