import { type ExtensionAPI, getAgentDir, loadSkills, type Skill } from "@earendil-works/pi-coding-agent";

export const alphabetically = new Intl.Collator("en").compare;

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
