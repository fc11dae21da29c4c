import { runtimeDependencies } from "../../targets/manifest.ts";
import { editsForPeer, importsOf } from "../core/imports.ts";
import { defineRule } from "../core/rule.ts";

/**
 * The package uses `@mariozechner/*` or `@sinclair/typebox`. Pi still maps those names, but your types and tests get
 * another version than Pi runs.
 * Fix: write `@earendil-works/*` and `typebox`.
 */
export const legacyHostName = defineRule({
	id: "legacy-host-name",
	severity: "note",
	check(subject) {
		const { manifest, host } = subject;
		const imports = importsOf(subject);
		const used = [...host.renamed].flatMap(([old, present]) => {
			if (old in runtimeDependencies(manifest?.data ?? {})) return [];
			const uses = imports.filter(({ packageName }) => packageName === old).map(({ file, line }) => ({ file, line }));
			const isPeer = manifest?.data.peerDependencies?.[old] !== undefined;
			const places = [...uses, ...(manifest && isPeer ? [manifest.locate("peerDependencies", old)] : [])];
			return places.length > 0 ? { old, present, places } : [];
		});
		// The same words for every place, so that the report has one finding.
		const message = `The package uses ${used.map(({ old }) => old).join(", ")}. Pi still maps such old names, but types and tests get another version than Pi runs.`;
		const fix = `Write ${used.map(({ present }) => present).join(", ")} in every import and in peerDependencies.`;
		return used.flatMap(({ old, places }) =>
			places.map((place) => ({ message, fix, edits: editsForPeer(subject, old), ...place })),
		);
	},
});
