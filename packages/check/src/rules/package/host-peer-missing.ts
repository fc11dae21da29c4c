import { firstOfEach } from "../../system/lists.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { editsForPeer, importsOf } from "../core/imports.ts";
import { defineRule } from "../core/rule.ts";

/**
 * The code imports a package that Pi supplies, and package.json doesn't say so. An import of types alone is fine.
 * Fix: add it to `peerDependencies` with the range `"*"`.
 */
export const hostPeerMissing = defineRule({
	id: "host-peer-missing",
	severity: "warning",
	check(subject) {
		const { manifest, members, host } = subject;
		if (!manifest) return [];
		const declared = [manifest, ...members.map((member) => member.manifest)].flatMap(({ data }) =>
			Object.keys({ ...data.peerDependencies, ...runtimeDependencies(data) }),
		);
		// A peer under its old name is legacy-host-name's to report.
		const known = new Set(declared.map((name) => host.renamed.get(name) ?? name));
		const uses = importsOf(subject).filter(
			({ outcome, how, packageName = "" }) =>
				outcome === "host" && how !== "erased" && !known.has(packageName) && !host.renamed.has(packageName),
		);
		const firsts = firstOfEach(uses, (use) => use.packageName);
		const names = firsts.map(({ packageName }) => packageName);
		// The same words for every place, so that the report has one finding.
		return firsts.map(({ packageName = "", file, line }) => ({
			message: `It imports ${names.join(", ")}, which peerDependencies doesn't list. Pi supplies that, but no other tool can know.`,
			fix: `Add ${names.map((name) => `"${name}": "*"`).join(", ")} to peerDependencies.`,
			cause: `the missing peer ${packageName}`,
			edits: editsForPeer(subject, packageName),
			file,
			line,
		}));
	},
});
