import type { ExtensionAPI, ExtensionContext, Skill } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import { readExcluded, setExcluded } from "./config.ts";
import { showList } from "./list.ts";
import { plain, summary, warn } from "./messages.ts";
import { isInjectable, loadedSkills } from "./skills.ts";

const ACTIONS = [
	{ value: "enable ", label: "enable", description: "List a skill in the system prompt" },
	{ value: "disable ", label: "disable", description: "Leave a skill out of the system prompt" },
];
const ACTION_AND_NAME = /^(enable|disable)\s+(.*)$/;

export function registerCommand(pi: ExtensionAPI): void {
	pi.registerCommand("skills-injection", {
		description: "Choose which skills are listed in the system prompt",
		getArgumentCompletions: (prefix) => complete(pi, prefix),
		async handler(args, ctx) {
			try {
				await run(ctx, args.trim(), loadedSkills(pi));
			} catch (error) {
				warn(ctx, (error as Error).message);
			}
		},
	});
}

async function run(ctx: ExtensionContext, args: string, skills: Skill[]): Promise<void> {
	const [, action, name] = ACTION_AND_NAME.exec(args) ?? [];
	if (name) change(ctx, skills, name, action === "disable");
	else if (args) throw new Error("Usage: /skills-injection [enable|disable <name>]");
	else if (ctx.mode === "tui" && skills.some(isInjectable)) await showList(ctx, skills.filter(isInjectable));
	else ctx.ui.notify(summary(skills, readExcluded()), "info");
}

function change(ctx: ExtensionContext, skills: Skill[], name: string, exclude: boolean): void {
	const skill = skills.find((candidate) => candidate.name === name);
	if (skill && !isInjectable(skill)) {
		throw new Error(`${name} sets disable-model-invocation, so it is never in the system prompt.`);
	}
	// A name in the file can be changed although its skill belongs to another project, or is gone.
	if (!skill && !readExcluded().has(name)) {
		const names = skills.filter(isInjectable).map((candidate) => candidate.name);
		throw new Error(`No skill is named "${name}". Skills: ${names.join(", ") || "none"}.`);
	}
	setExcluded(name, exclude);
	ctx.ui.notify(`${plain(name)} is ${exclude ? "disabled" : "enabled"} from the next message on.`, "info");
}

function complete(pi: ExtensionAPI, prefix: string): AutocompleteItem[] {
	const [, action, start = ""] = ACTION_AND_NAME.exec(prefix) ?? [];
	if (!action) return ACTIONS.filter(({ value }) => value.startsWith(prefix));
	try {
		const excluded = readExcluded();
		return loadedSkills(pi)
			.filter(isInjectable)
			.filter(({ name }) => name.startsWith(start) && excluded.has(name) === (action === "enable"))
			.map(({ name }) => ({ value: `${action} ${plain(name)}`, label: plain(name) }));
	} catch {
		// Running the command says what is wrong with the file.
		return [];
	}
}
