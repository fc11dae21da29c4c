import { defineRule } from "../core/rule.ts";
import { severityForGit } from "../core/unpublished.ts";

/**
 * The package works from npm, and fails for those who run `pi install git:…`. A clone has the files that git tracks,
 * whatever `files` says. `prepack` doesn't run in it, and npm reads its ranges as they are written, the dev
 * dependencies' too. The message has the error that a private package would get. It is a note if the README offers
 * only `pi install npm:…`.
 * Fix: as the finding says. If you support only npm, ignore this rule.
 */
export const gitRoute = defineRule({
	id: "git-route",
	severity: "warning",
	check: (subject) =>
		(subject.gitProblems ?? []).map(({ message, fix, file, line }) => ({
			message: `Installed from git: ${message}`,
			fix: `${fix} If users install it only from npm, ignore git-route.`,
			severity: severityForGit(subject),
			file,
			line,
		})),
});
