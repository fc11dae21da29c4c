import { runtimeDependencies } from "../../targets/manifest.ts";
import { importsOf } from "../core/imports.ts";
import { defineRule } from "../core/rule.ts";

/**
 * The package uses `@mariozechner/*` or `@sinclair/typebox`. Pi still maps those names, but your types and tests get
 * another version than Pi runs.
 * Fix: write `@earendil-works/*` and `typebox`.
 */
export const legacyHostName = defineRule({
	id: "legacy-host-name",
	severity: "warning",
	check(subject) {
		const { manifest, host } = subject;
		return [...host.renamed].flatMap(([old, present]) => {
			if (old in runtimeDependencies(manifest?.data ?? {})) return [];
			const use = importsOf(subject).find(({ packageName }) => packageName === old);
			const isPeer = manifest?.data.peerDependencies?.[old] !== undefined;
			const place = use ? { file: use.file, line: use.line } : isPeer && manifest?.locate("peerDependencies", old);
			if (!place) return [];
			return {
				message: `${old} is an old name of ${present}. Pi still maps it, but types and tests get another version than Pi runs.`,
				fix: `Write ${present} in every import and in peerDependencies.`,
				...place,
			};
		});
	},
});
