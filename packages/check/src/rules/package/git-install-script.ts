import { CHECKOUT_SCRIPTS } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";
import { severityForGit } from "../core/unpublished.ts";
import { describeLack, findScriptFailures } from "./scripts.ts";

const FIXES = {
	tool: (name: string) =>
		`If users need what it builds, move ${name} to dependencies, or commit the built files and build in prepack. Let a step that only developers need fail, as in "husky || true".`,
	file: (name: string) => `Commit ${name}, or correct the path.`,
	"package-manager": () => "Remove that step.",
	runner: (name: string) => `Use npm in place of ${name} in that script.`,
};

/**
 * `prepare` needs a dev dependency, directly or through another script, or a file that git doesn't track. Pi installs a
 * git source without dev dependencies, so `pi install git:…` fails. Installing from npm works. For a private package,
 * which has no other route, this is an error. A script that runs pnpm, Yarn or Bun is a warning: only some users have it.
 * It is a note if a public package's README offers only `pi install npm:…`.
 * Fix: move the build's tools to `dependencies`, or commit what it makes: `prepack` doesn't run in a clone. Let a step
 * for developers fail: `husky || true`.
 */
export const gitInstallScript = defineRule({
	id: "git-install-script",
	severity: "warning",
	check: (subject) =>
		findScriptFailures(subject, subject.ignoresScripts ? [] : CHECKOUT_SCRIPTS)
			// The published files tell nothing of what a clone has.
			.filter(({ lacks }) => subject.route === "git" || lacks === "tool")
			.map((failure) => ({
				message: `The ${failure.script} script ${describeLack(failure, "the repository")}, so pi install git:… fails.`,
				fix: FIXES[failure.lacks](failure.name),
				severity: subject.route === "git" && failure.lacks !== "runner" ? "error" : severityForGit(subject),
				...failure.place,
			})),
});
