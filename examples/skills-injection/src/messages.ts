import { stripVTControlCharacters } from "node:util";
import type { ExtensionContext, Skill } from "@earendil-works/pi-coding-agent";
import { alphabetically, isInjectable } from "./skills.ts";

/** Anyone can write a skill, so its name and description are shown as one line of plain text. */
export function plain(text: string): string {
	return stripVTControlCharacters(text)
		.replace(/\p{Cc}+/gu, " ")
		.trim();
}

export function summary(skills: Skill[], excluded: Set<string>): string {
	function line(label: string, belongs: (skill: Skill) => boolean): string {
		const names = skills.filter(belongs).map(({ name }) => plain(name));
		return `${label} (${names.length}): ${names.sort(alphabetically).join(", ") || "0"}`;
	}

	return [
		"Skills injection",
		line("injected", (skill) => isInjectable(skill) && !excluded.has(skill.name)),
		line("forbidden", (skill) => isInjectable(skill) && excluded.has(skill.name)),
		line("non-injectable", (skill) => !isInjectable(skill)),
	].join("\n");
}

/** Print and JSON modes drop notifications, so there a warning goes to stderr. */
export function warn(ctx: ExtensionContext, message: string): void {
	if (ctx.hasUI) ctx.ui.notify(plain(message), "warning");
	else console.error(`skills-injection: ${plain(message)}`);
}
