import { ownRegistrations, placeOfRegistration } from "../behaviour/places.ts";
import type { Rule } from "../rule.ts";

export const commandShadowed: Rule = {
	severity: "warning",
	check(subject) {
		const { host, resources } = subject;
		const commands = ownRegistrations(subject, "command");
		const ofPi = (name: string): string => `Pi has a /${name} of its own, which users get when they type that.`;
		return [
			...resources.prompts.flatMap(({ name = "", file }) => {
				const fix = "Rename the file: its name is the command.";
				if (host.commands.includes(name)) return { message: ofPi(name), fix, file };
				const isTaken = commands.some((command) => command.name === name);
				return isTaken
					? { message: `The package's own command /${name} runs in place of this prompt template.`, fix, file }
					: [];
			}),
			...commands
				.filter(({ name }) => host.commands.includes(name))
				.map((command) => ({
					message: ofPi(command.name),
					fix: "Give the command another name.",
					...placeOfRegistration(subject, command),
				})),
		];
	},
};
