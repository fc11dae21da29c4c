import type { ExtensionAPI, ExtensionContext, Skill } from "@earendil-works/pi-coding-agent";
import type { AutocompleteItem } from "@earendil-works/pi-tui";
import { readChoices, setExcluded, setShowsSummary } from "./config.ts";
import { showList } from "./list.ts";
import { plain, summary, warn } from "./messages.ts";
import { isInjectable, loadedSkills } from "./skills.ts";

const ACTIONS = [
	{ value: "enable ", label: "enable", description: "List a skill in the system prompt" },
	{ value: "disable ", label: "disable", description: "Leave a skill out of the system prompt" },
	{ value: "summary ", label: "summary", description: "Show or silence the summary at the start of a session" },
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
	else if (/^summary\s+(on|off)$/.test(args)) switchSummary(ctx, args.endsWith("on"));
	else if (args)
		throw new Error("Usage: /skills-injection [enable|disable <name>] or /skills-injection summary on|off");
	else if (ctx.mode === "tui" && skills.some(isInjectable)) await showList(ctx, skills.filter(isInjectable));
	else ctx.ui.notify(summary(skills, readChoices().excluded), "info");
}

function switchSummary(ctx: ExtensionContext, show: boolean): void {
	setShowsSummary(show);
	ctx.ui.notify(`Sessions now start ${show ? "with" : "without"} the summary of skills.`, "info");
}

function change(ctx: ExtensionContext, skills: Skill[], name: string, exclude: boolean): void {
	const skill = skills.find((candidate) => candidate.name === name);
	if (skill && !isInjectable(skill)) {
		throw new Error(`${name} sets disable-model-invocation, so it is never in the system prompt.`);
	}
	// A name in the file can be changed although its skill belongs to another project, or is gone.
	if (!skill && !readChoices().excluded.has(name)) {
		const names = skills.filter(isInjectable).map((candidate) => candidate.name);
		throw new Error(`No skill is named "${name}". Skills: ${names.join(", ") || "none"}.`);
	}
	setExcluded(name, exclude);
	ctx.ui.notify(`${plain(name)} is ${exclude ? "disabled" : "enabled"} from the next message on.`, "info");
}

function complete(pi: ExtensionAPI, typed: string): AutocompleteItem[] {
	const items = completionsAfter(pi, typed).filter(({ value }) => value.startsWith(typed));
	// While a completion is on offer, Enter accepts it and doesn't run the command: `pdf` would become `pdf-tools`.
	const name = ACTION_AND_NAME.exec(typed)?.[2];
	const isWhole = items.some(({ value }) => value === typed) || loadedSkills(pi).some((skill) => skill.name === name);
	return isWhole ? [] : items;
}

function completionsAfter(pi: ExtensionAPI, typed: string): AutocompleteItem[] {
	if (typed.startsWith("summary ")) return ["on", "off"].map((word) => ({ value: `summary ${word}`, label: word }));
	const action = ACTION_AND_NAME.exec(typed)?.[1];
	if (!action) return ACTIONS;
	try {
		const { excluded } = readChoices();
		return loadedSkills(pi)
			.filter((skill) => isInjectable(skill) && excluded.has(skill.name) === (action === "enable"))
			.map(({ name }) => ({ value: `${action} ${plain(name)}`, label: plain(name) }));
	} catch {
		// Running the command says what is wrong with the file.
		return [];
	}
}
