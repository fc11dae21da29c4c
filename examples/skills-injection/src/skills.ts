import { stripVTControlCharacters } from "node:util";
import { type ExtensionAPI, getAgentDir, loadSkills, type Skill } from "@earendil-works/pi-coding-agent";

const alphabetically = new Intl.Collator("en").compare;

/** The skills that Pi has now, in alphabetical order. */
export function loadedSkills(pi: ExtensionAPI): Skill[] {
	// The commands say where the skills are, but only their files say which the model may invoke.
	const skillPaths = pi.getCommands().flatMap(({ source, sourceInfo }) => (source === "skill" ? sourceInfo.path : []));
	const agentDir = getAgentDir();
	const { skills } = loadSkills({ skillPaths, includeDefaults: false, cwd: agentDir, agentDir });
	return skills.sort((a, b) => alphabetically(a.name, b.name));
}

/** Whether Pi would list the skill in its system prompt. */
export const isInjectable = (skill: Skill): boolean => !skill.disableModelInvocation;

/** Anyone can write a skill, so its name and description are shown as one line of plain text. */
export function plain(text: string): string {
	return stripVTControlCharacters(text)
		.replace(/\p{Cc}+/gu, " ")
		.trim();
}

export function summary(skills: Skill[], excluded: string[]): string {
	function line(label: string, belongs: (skill: Skill) => boolean): string {
		const names = skills.filter(belongs).map(({ name }) => plain(name));
		return `${label} (${names.length}): ${names.sort(alphabetically).join(", ") || "0"}`;
	}

	return [
		"Skills injection",
		line("injected", (skill) => isInjectable(skill) && !excluded.includes(skill.name)),
		line("forbidden", (skill) => isInjectable(skill) && excluded.includes(skill.name)),
		line("non-injectable", (skill) => !isInjectable(skill)),
	].join("\n");
}
