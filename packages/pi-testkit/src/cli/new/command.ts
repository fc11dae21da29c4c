import { resolve } from "node:path";
import { printable } from "@pi-testkit/check/text";
import type { Command } from "commander";
import { assertEmpty, assertPackageName, kitSourceOf, packageNameFor, writePackage } from "./scaffold.ts";
import { loadTemplates, type Template } from "./templates.ts";

interface Flags {
	template?: string;
	name?: string;
	kit?: string;
}

export function addNew(program: Command): void {
	program
		.command("new")
		.description("start a Pi package from an example, with its tests")
		.argument("<folder>", "a new or empty folder")
		.option("--template <name>", "the example to start from (default: ask)")
		.option("--name <package>", "the package's name (default: from the folder's)")
		.option("--kit <tarball or URL>", "where the package gets pi-testkit (default: the registry)")
		.action(create);
}

async function create(folder: string, flags: Flags): Promise<void> {
	const { templates, kitVersion } = loadTemplates();
	assertEmpty(resolve(folder));
	const name = flags.name ?? packageNameFor(folder);
	assertPackageName(name);
	const kit = flags.kit === undefined ? { range: `^${kitVersion}` } : kitSourceOf(flags.kit);
	const template = await chooseTemplate(templates, flags.template);

	writePackage(folder, template, name, kit);

	console.log(`Created ${name} from ${template.name} in ${printable(resolve(folder))}`);
	console.log("\nNext, in that folder:\n  npm install\n  npm test");
}

async function chooseTemplate(templates: Template[], name: string | undefined): Promise<Template> {
	const named = templates.find((template) => template.name === name);
	if (named) return named;

	if (name === undefined && process.stdin.isTTY && process.stdout.isTTY) {
		const { isCancel, select } = await import("@clack/prompts");
		const options = templates.map((value) => ({ value, label: value.name, hint: value.manifest.description }));
		const chosen = await select({ message: "Which example do you want to start from?", options });
		if (isCancel(chosen)) throw new Error("Cancelled. Nothing was created.");
		return chosen;
	}

	const width = Math.max(...templates.map((template) => template.name.length));
	const rows = templates.map((template) => `  ${template.name.padEnd(width)}  ${template.manifest.description}`);
	console.log(`Templates:\n${rows.join("\n")}`);
	const problem = name === undefined ? "No template is named." : `There is no template "${name}".`;
	throw new Error(`${problem} Give one of these to --template: ${templates.map((one) => one.name).join(", ")}.`);
}
