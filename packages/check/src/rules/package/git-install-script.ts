import { defineRule } from "../core/rule.ts";
import { findDevToolUses } from "./scripts.ts";

/** npm runs these in a checkout, and not for a package from a registry. */
const CHECKOUT_SCRIPTS = ["prepublish", "preprepare", "prepare", "postprepare"];

/**
 * `prepare` needs a dev dependency, directly or through another script. Pi installs a git source without dev
 * dependencies, so `pi install git:…` fails. Installing from npm works.
 * Fix: move a build to `prepack`, and let a step for developers fail: `husky || true`.
 */
export const gitInstallScript = defineRule({
	id: "git-install-script",
	severity: "warning",
	check: (subject) =>
		findDevToolUses(subject, CHECKOUT_SCRIPTS).map(({ script, tool }) => ({
			message: `The ${script} script needs ${tool}, a dev dependency. Pi installs a git source without those, so pi install git:… fails.`,
			fix: `Move a build to prepack. Let a step that only developers need fail, as in "husky || true".`,
			file: "package.json",
			...subject.manifest?.locate("scripts", script),
		})),
});
