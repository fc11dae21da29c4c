import { ownRegistrations, placeOfRegistration } from "../core/places.ts";
import { defineRule, type Subject } from "../core/rule.ts";
import { type Clash, companionOf, findClashes, registrationsOf } from "./rivals.ts";

/** With those of Pi's own extensions that it has not switched off in the package's favour. */
function findBuiltInClashes(subject: Subject): Clash[] {
	return ownRegistrations(subject, "command").flatMap((command) => {
		const { extension } = subject.builtIn.find(({ kind, name }) => kind === "command" && name === command.name) ?? {};
		if (!extension || !subject.inventory?.loaded.includes(extension)) return [];
		return { name: command.name, rival: `Pi's extension ${extension}`, ...placeOfRegistration(subject, command) };
	});
}

/**
 * Two extensions register one command, and Pi renames them to `/name:1` and `/name:2`. One may be built in, as `/llama`
 * is. Or a prompt template has the name of another package's command or template, and users reach only one.
 * Fix: choose a name that is particular to the package.
 */
export const commandClash = defineRule({
	id: "command-clash",
	severity: "warning",
	check(subject) {
		const { companions, resources } = subject;
		const withPrompt = (name: string | undefined): string | undefined =>
			companions.find((companion) => name && companion.resources.prompts.some((prompt) => prompt.name === name))?.target
				.label;
		const withCommand = (name: string | undefined): string | undefined =>
			registrationsOf(subject, "command").flatMap((one) => (one.name === name && companionOf(subject, one)) || [])[0];
		const onlyOne = (rival: string, name: string | undefined): string =>
			`${rival} has a /${name} too. With both installed, users reach only one.`;
		const fix = "Choose a name that is particular to the package.";

		const clashes = [...findClashes(subject, "command"), ...findBuiltInClashes(subject)];
		return [
			...clashes.map(({ name, rival, ...place }) => ({
				message: `${rival} has a command /${name} too. Pi renames them to /${name}:1 and /${name}:2, and sends /${name} to the model.`,
				fix,
				...place,
			})),
			...ownRegistrations(subject, "command").flatMap((command) => {
				const rival = clashes.every(({ name }) => name !== command.name) && withPrompt(command.name);
				return rival ? { message: onlyOne(rival, command.name), fix, ...placeOfRegistration(subject, command) } : [];
			}),
			...resources.prompts.flatMap(({ name, file }) => {
				const rival = withPrompt(name) ?? withCommand(name);
				return rival ? { message: onlyOne(rival, name), fix, file } : [];
			}),
		];
	},
});
