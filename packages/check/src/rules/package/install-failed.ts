import type { Obstacle } from "../../targets/dependencies.ts";
import { INSTALL_SCRIPTS } from "../../targets/manifest.ts";
import { defineRule, type Problem } from "../core/rule.ts";
import { findDevToolUses } from "./scripts.ts";

const PUBLISH_IT = "Publish that package and depend on its version, or list it in bundleDependencies.";

function describe({ cause, dependency, detail }: Obstacle): Pick<Problem, "message" | "fix" | "severity"> {
	switch (cause) {
		case "unresolved-range":
			return {
				message: `The dependency ${dependency} would be published with the range "${detail}", which npm can't install.`,
				fix: "Make sure that the workspace defines it, and publish with pnpm, Yarn or Bun: npm pack leaves such ranges as they are.",
			};
		case "private-member":
			return {
				message: `It depends on ${dependency}, a private package of its workspace that users can't install.`,
				fix: PUBLISH_IT,
			};
		case "outside-path":
			return { message: `The dependency ${dependency} is "${detail}", a path that users don't have.`, fix: PUBLISH_IT };
		case "absolute-path":
			return {
				message: `The dependency ${dependency} is "${detail}", so it installs on this machine only.`,
				fix: PUBLISH_IT,
				severity: "warning",
			};
		case "refused":
			return { message: detail, fix: "Correct the dependency's name or range, or publish it first." };
	}
}

/**
 * `pi install` fails, or leaves a dependency out. A dependency doesn't exist, is a private member of the workspace, is
 * a path outside the package, or still has a `workspace:` or `catalog:` range. Or an install script needs a dev
 * dependency. An absolute path that exists on your machine is a warning. Extensions are not probed until the package
 * installs.
 * Fix: depend on published versions or bundle the dependency, and move build steps to `prepack`.
 */
export const installFailed = defineRule({
	id: "install-failed",
	severity: "error",
	check(subject) {
		const { manifest, obstacles } = subject;
		if (!manifest) return [];
		return [
			...obstacles.map((obstacle) => {
				const name = obstacle.dependency ?? "";
				const field = manifest.data.optionalDependencies?.[name] ? "optionalDependencies" : "dependencies";
				return { ...describe(obstacle), ...manifest.locate(field, name) };
			}),
			...findDevToolUses(subject, INSTALL_SCRIPTS).map(({ script, tool }) => ({
				message: `The ${script} script needs ${tool}, a dev dependency. Pi installs none, so pi install fails.`,
				fix: `Move that step to prepack, or move ${tool} to dependencies.`,
				...manifest.locate("scripts", script),
			})),
		];
	},
});
