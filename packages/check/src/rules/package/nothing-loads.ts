import { isRecord, isStringList } from "../../targets/manifest.ts";
import { RESOURCE_KINDS } from "../../targets/resolve.ts";
import { defineRule, type Subject } from "../core/rule.ts";
import { findMisnamedSkills } from "../resources/skill-dropped.ts";
import { findMissingResources } from "./resource-missing.ts";

function describeCause({ manifest, files }: Subject): { cause: string; fix: string } {
	const pi = manifest?.data.pi;
	const malformed = isRecord(pi) && RESOURCE_KINDS.find((kind) => kind in pi && !isStringList(pi[kind]));
	if (malformed)
		return {
			cause: ` pi.${malformed} is not an array of strings, so Pi ignores it.`,
			fix: `Write "${malformed}": ["./path"].`,
		};
	const entry = files.find((file) => /^(src\/|dist\/)?index\.[jt]s$/.test(file));
	if (files.some((file) => file === "SKILL.md" || (!entry && file.endsWith("/SKILL.md"))))
		return { cause: "", fix: 'Add "pi": { "skills": ["./"] } to package.json.' };
	return {
		cause: entry ? ` In an installed package, Pi looks neither at "main" nor for ${entry}.` : "",
		fix: `List them in package.json, as in "pi": { "extensions": ["./${entry ?? "src/index.ts"}"] }, or put them in ${RESOURCE_KINDS.map((kind) => `${kind}/`).join(", ")}.`,
	};
}

/**
 * The package installs and gives Pi nothing. In an installed package Pi looks neither at `main` nor for a root
 * `index.ts`, although it loads that file from a local path.
 * Fix: list the entry points, `"pi": { "extensions": ["./index.ts"] }`, or use the conventional folders.
 */
export const nothingLoads = defineRule({
	id: "nothing-loads",
	severity: "error",
	check(subject) {
		const { discovered, resources, manifest } = subject;
		const { skills, prompts, themes } = resources;
		// A Markdown file among the skills that is no skill, such as a README, gives Pi nothing either.
		const isMeant = skills.some(({ file, name, syntaxError }) => name || syntaxError || file.endsWith("SKILL.md"));
		if (isMeant || discovered.extensions.length + prompts.length + themes.length > 0) return [];
		if (findMissingResources(subject).length + findMisnamedSkills(subject).length > 0) return [];
		const { cause, fix } = describeCause(subject);
		const message = `After pi install, Pi finds no extension, skill, prompt template or theme in it.${cause}`;
		return [{ message, fix, ...(manifest?.locate("pi") ?? { file: "." }) }];
	},
});
