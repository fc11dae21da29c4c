import { firstOfEach } from "../../system/lists.ts";
import { importsOf, isFailureOf, isRequired, mayBeGenerated } from "../core/imports.ts";
import { placeOfFinding } from "../core/places.ts";
import { defineRule, type Problem } from "../core/rule.ts";

const OWN = "the package";

/**
 * The code needs a file that an install script makes, its own or a dependency's. npm 12 and later skip those scripts,
 * so the install succeeds and the code then fails. It is reported when the npm on your `PATH` is one of them. With an
 * earlier npm, the same failure is the note `probe-limited`.
 * Fix: publish the built files, or use a dependency that comes with its binaries.
 */
export const installScriptSkipped = defineRule({
	id: "install-script-skipped",
	severity: "error",
	check(subject) {
		if (!subject.skipsScripts) return [];
		const uses = importsOf(subject).filter(
			(use) => use.outcome === "missing" && isRequired(use) && mayBeGenerated(subject, use),
		);
		const failures = [
			...uses.map(({ packageName = OWN, file, line }) => ({ name: packageName, place: { file, line } })),
			...subject.observed.flatMap((seen) =>
				seen.evidence?.lack?.kind === "script"
					? { name: seen.evidence.lack.name, place: placeOfFinding(subject, seen) }
					: [],
			),
		];
		// A clone is npm's project, whose own scripts always run.
		const skipped = failures.filter(({ name }) =>
			name === OWN ? subject.route === "npm" : !subject.allowedScripts?.includes(name),
		);
		return firstOfEach(skipped, ({ name }) => name).map(
			({ name, place }): Problem => ({
				message: `This fails without the install script of ${name}, which npm 12 and later don't run.`,
				fix:
					name === OWN
						? "Build before you publish, and publish the result."
						: `Use a version of ${name}, or another package, that needs no install script.`,
				...place,
				explains: (seen) =>
					(seen.evidence?.lack?.kind === "script" && seen.evidence.lack.name === name) ||
					uses.some((use) => isFailureOf(use, seen)),
			}),
		);
	},
});
