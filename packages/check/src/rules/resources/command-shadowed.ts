import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule } from "../core/rule.ts";

/**
 * A prompt template or command is named like one of Pi's own, such as `/model`, and users get Pi's. Or a template is
 * named like a command of the same package.
 * Fix: rename it.
 */
export const commandShadowed = defineRule({
	id: "command-shadowed",
	severity: "warning",
	check(subject) {
		const { host, resources, builtIn } = subject;
		const commands = ownRegistrations(subject, "command");
		const ofPi = (name: string): string => `Pi has a /${name} of its own, which users get when they type that.`;
		return [
			...resources.prompts.flatMap(({ name = "", file }) => {
				const fix = "Rename the file: its name is the command.";
				if (host.commands.includes(name)) return { message: ofPi(name), fix, file };
				if (commands.some((command) => command.name === name))
					return { message: `The package's own command /${name} runs in place of this prompt template.`, fix, file };
				return builtIn.some((one) => one.kind === "command" && one.name === name)
					? { message: ofPi(name), fix, file }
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
});
