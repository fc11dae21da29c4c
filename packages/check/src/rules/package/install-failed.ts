import { INSTALL_SCRIPTS, type Manifest } from "../../targets/manifest.ts";
import type { Obstacle } from "../../targets/obstacle.ts";
import { defineRule, type Problem, type Subject } from "../core/rule.ts";
import { fixForUnpublished, shipmentOf } from "../core/unpublished.ts";
import { describeLack, findScriptFailures, type ScriptFailure } from "./scripts.ts";

const PUBLISH_IT = "Publish that package and depend on its version, or list it in bundleDependencies.";

function describe({ cause, dependency, detail }: Obstacle, { route }: Subject): Pick<Problem, "message" | "fix"> {
	const publishIt = route === "git" ? "Publish that package and depend on its version, or commit it." : PUBLISH_IT;
	switch (cause) {
		case "unresolved-range":
			return {
				message: `The dependency ${dependency} would be published with the range "${detail}", which npm can't install.`,
				fix: "Make sure that the workspace defines it, and publish with pnpm, Yarn or Bun: npm pack leaves such ranges as they are.",
			};
		case "unreadable-range":
			return {
				message: `npm can't read the range "${detail}" of ${dependency}. Pi runs npm in the clone, so pi install git:… fails.`,
				fix: 'Write a version range in place of each "catalog:", "workspace:" or "link:", in devDependencies too.',
			};
		case "private-member":
			return {
				message: `It depends on ${dependency}, a private package of its workspace that users can't install.`,
				fix: PUBLISH_IT,
			};
		case "outside-path":
			return { message: `The dependency ${dependency} is "${detail}", a path that users don't have.`, fix: publishIt };
		case "absolute-path":
			return {
				message: `The dependency ${dependency} is "${detail}", so it installs on this machine only.`,
				fix: publishIt,
			};
		case "not-from-registry":
			return {
				message: `${dependency ? `The dependency ${dependency} is "${detail}"` : `A dependency needs a package from git or a URL (${detail})`}. npm 12 and later fetch only from a registry, so pi install fails with them.`,
				fix:
					route === "git"
						? "Depend on a published version, or commit an .npmrc with allow-git=all or allow-remote=all."
						: PUBLISH_IT,
			};
		case "other-engine":
			return {
				message: `devEngines allows only ${detail}. Pi runs npm in the clone, so pi install git:… fails.`,
				fix: 'Add "onFail": "warn" to it.',
			};
		case "refused":
			return { message: detail, fix: "Correct the dependency's name or range, or publish it first." };
	}
}

function placeOf({ data, locate }: Manifest, { place, dependency = "" }: Obstacle): Pick<Problem, "file" | "line"> {
	const fields = ["optionalDependencies", "dependencies", "devDependencies"] as const;
	return place ?? locate(fields.find((field) => data[field]?.[dependency]) ?? "dependencies", dependency);
}

function fixForScript(subject: Subject, { lacks, name }: ScriptFailure): string {
	if (lacks === "file") return fixForUnpublished(subject, name);
	if (lacks === "runner") return `Use npm in place of ${name} in that script.`;
	if (lacks === "package-manager") return "Remove that step.";
	return `Move ${name} to dependencies, or let a step that only developers need fail, as in "husky || true".`;
}

function describeScript(subject: Subject, failure: ScriptFailure): Problem {
	// A clone is npm's project, whose own scripts always run.
	const isSkipped = subject.route === "npm" && subject.skipsScripts;
	return {
		message: `The ${failure.script} script ${describeLack(failure, shipmentOf(subject))}, so pi install fails${isSkipped ? " with npm 11 and earlier" : ""}.`,
		fix: fixForScript(subject, failure),
		severity: isSkipped || failure.lacks === "runner" ? "warning" : "error",
		...failure.place,
	};
}

/**
 * `pi install` fails, or leaves a dependency out. A dependency doesn't exist, is a private member of the workspace, is
 * a path outside the package, still has a `workspace:` or `catalog:` range, or comes from git or a URL, which npm 12
 * refuses. Or an install script needs a dev dependency, or a file that users don't get. What installs on your machine
 * with your npm, and fails only elsewhere, is a warning. Extensions are not probed until the package installs.
 * Fix: depend on published versions or bundle the dependency, and ship all that an install script needs.
 */
export const installFailed = defineRule({
	id: "install-failed",
	severity: "error",
	check(subject) {
		const { manifest, obstacles } = subject;
		if (!manifest) return [];
		const scripts = subject.route === "git" && subject.ignoresScripts ? [] : INSTALL_SCRIPTS;
		return [
			...obstacles.map(
				(obstacle): Problem => ({
					...describe(obstacle, subject),
					...placeOf(manifest, obstacle),
					severity: obstacle.passesHere ? "warning" : "error",
				}),
			),
			...findScriptFailures(subject, scripts).map((failure) => describeScript(subject, failure)),
		];
	},
});
