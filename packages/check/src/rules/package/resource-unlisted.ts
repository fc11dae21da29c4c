import { isRecord } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";

/** Not prompts/ or extensions/, which often hold an extension's own text and modules. */
const CONVENTIONS = { skills: /^skills\/(.+\/)?SKILL\.md$/, themes: /^themes\/[^/]+\.json$/ };

/**
 * The package publishes `skills/` or `themes/`, but `pi` lists only other resources. Pi then looks in no folder by
 * itself.
 * Fix: list the folder. If Pi is not meant to load it, list none: `"skills": []`.
 */
export const resourceUnlisted = defineRule({
	id: "resource-unlisted",
	severity: "warning",
	check({ manifest, files, discovered, modules }) {
		const pi = manifest?.data.pi;
		const addsItsOwn = modules.some(({ landmarks }) => landmarks.some(({ name }) => name === "resources_discover"));
		const loadsSomething = Object.values(discovered).some((found) => found.length > 0);
		if (!manifest || !isRecord(pi) || addsItsOwn || !loadsSomething) return [];
		return (["skills", "themes"] as const).flatMap((kind) => {
			const file = files.find((one) => CONVENTIONS[kind].test(one));
			if (!file || kind in pi || discovered[kind].length > 0) return [];
			return {
				message: `It publishes ${file}, which Pi never loads: once "pi" lists any resource, Pi looks in no folder by itself.`,
				fix: `Add "${kind}": ["./${kind}"] to "pi". If Pi is not meant to load them, write "${kind}": [].`,
				...manifest.locate("pi"),
			};
		});
	},
});
