import { firstOfEach } from "../../system/lists.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { type ImportUse, isFailureOf, undeclaredImports } from "../core/imports.ts";
import { defineRule, type Subject } from "../core/rule.ts";

function describe({ manifest, members }: Subject, { packageName = "", outcome }: ImportUse): string {
	const { devDependencies, peerDependencies } = manifest?.data ?? {};
	const member = members.find((one) => Object.hasOwn(runtimeDependencies(one.manifest.data), packageName));
	if (member)
		return `only ${member.path} depends on. Pi runs npm in the clone, and npm doesn't read pnpm-workspace.yaml`;
	if (peerDependencies?.[packageName]) return "is only a peer, and Pi installs no peers";
	if (devDependencies?.[packageName]) return "is only a dev dependency, and Pi installs none of those";
	return outcome === "file" ? "is there only while another dependency happens to bring it" : "is not in dependencies";
}

/**
 * The code imports a package that isn't in `dependencies`. Pi installs no dev dependency and no peer. Imports of types,
 * imports whose failure is caught, and a late import of an optional peer are fine. If you or Pi have that package
 * installed, the check borrows it, so that the rest of the code still runs.
 * Fix: add it to `dependencies`.
 */
export const importUndeclared = defineRule({
	id: "import-undeclared",
	severity: "error",
	check(subject) {
		const uses = undeclaredImports(subject);
		return firstOfEach(uses, (use) => use.packageName).map((use) => ({
			message: `It imports ${use.packageName}, which ${describe(subject, use)}.`,
			fix: `Add ${use.packageName} to dependencies.`,
			file: use.file,
			line: use.line,
			explains: (seen) => uses.some((one) => isFailureOf(one, seen)),
		}));
	},
});
