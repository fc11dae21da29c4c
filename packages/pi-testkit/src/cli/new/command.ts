import { resolve } from "node:path";
import { printable } from "@pi-testkit/check/text";
import type { Command } from "commander";
import { namedKit, runningKit } from "./kit-source.ts";
import { folderProblem, isPackageName, packageNameFor } from "./names.ts";
import { writePackage } from "./scaffold.ts";
import { DEFAULT_TEMPLATE, loadTemplates, skillFiles, templateNamed } from "./templates.ts";

interface Flags {
	template?: string;
	name?: string;
	kit?: string;
	skill: boolean;
}

export function addNew(program: Command): void {
	program
		.command("new")
		.description("start a Pi package from an example, with its tests")
		.argument("[folder]", "a new or empty folder")
		.option("--template <name>", `the example to start from (default: ask, or ${DEFAULT_TEMPLATE})`)
		.option("--name <package>", "the package's name (default: from the folder's)")
		.option("--kit <tarball or URL>", "where the package gets pi-testkit (default: a copy of this one)")
		.option("--no-skill", "leave out the skill for your coding agent")
		.action(create);
}

async function create(givenFolder: string | undefined, flags: Flags): Promise<void> {
	const { templates, kitManifest } = loadTemplates();
	const questions = process.stdin.isTTY && process.stdout.isTTY ? await import("./questions.ts") : undefined;

	const folder = givenFolder ?? (await questions?.askFolder());
	if (folder === undefined) throw new Error("Name a new or empty folder, as in: pi-testkit new my-extension");
	const problem = folderProblem(folder);
	if (problem) throw new Error(problem);

	// A folder on the command line also gives the name. One that was asked for only suggests it.
	const fromFolder = packageNameFor(folder);
	const name = flags.name ?? (givenFolder && fromFolder ? fromFolder : await questions?.askName(fromFolder));
	if (name === undefined) throw new Error(`No package name can be made from ${folder}. Give one with --name.`);
	if (!isPackageName(name)) {
		throw new Error(`The package can't be named "${name}". Give a name such as my-tool or @me/my-tool with --name.`);
	}

	const templateName = flags.template ?? (await questions?.askTemplate(templates)) ?? DEFAULT_TEMPLATE;
	const template = templateNamed(templates, templateName);
	const kit = flags.kit === undefined ? await runningKit(kitManifest) : namedKit(flags.kit);

	const files = { ...template.files, ...(flags.skill && skillFiles(folder)) };
	writePackage(folder, { ...template, files }, name, kit);

	console.log(`Created ${name} from ${template.name} in ${printable(resolve(folder))}`);
	console.log(`It gets pi-testkit from ${printable(kit.range)}`);
	console.log("\nNext, in that folder, with npm or pnpm:\n  npm install\n  npm test\n  npm run check");
}
