import { hostPackagesOf } from "../../inspect/host.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { editsForPeer, importsOf } from "../core/imports.ts";
import { defineRule, type Edit, type Subject } from "../core/rule.ts";

const FIELDS = ["dependencies", "optionalDependencies", "bundleDependencies", "bundledDependencies"];

/** None if the code imports a part of the package that only its own copy has. */
function editsFor(subject: Subject, name: string): Edit[] {
	const uses = importsOf(subject).filter(({ packageName, how }) => packageName === name && how !== "erased");
	if (uses.some(({ outcome }) => outcome !== "host")) return [];
	return [...editsForPeer(subject, name), ...FIELDS.map((field): Edit => ({ type: "remove", field, name }))];
}

/**
 * A package that Pi supplies, such as `typebox` or `@earendil-works/pi-tui`, is in `dependencies` or
 * `optionalDependencies`. Pi's docs forbid it: a second copy can duplicate Pi's classes and registries.
 * Fix: move it to `peerDependencies` with the range `"*"`.
 */
export const hostDependency = defineRule({
	id: "host-dependency",
	severity: "error",
	check(subject) {
		const { manifest, host } = subject;
		const supplied = hostPackagesOf(host);
		const names = Object.keys(runtimeDependencies(manifest?.data ?? {})).filter((name) => supplied.includes(name));
		if (!manifest) return [];
		const peers = new Set(names.map((name) => `"${host.renamed.get(name) ?? name}": "*"`));
		// The same words for every place, so that the report has one finding.
		return names.map((name) => ({
			message: `It depends on ${names.join(", ")}. Pi supplies that and forbids a second copy, which can duplicate its classes and registries.`,
			fix: `Move it to peerDependencies as ${[...peers].join(", ")}, and don't bundle it.`,
			cause: `the dependency ${name}`,
			edits: editsFor(subject, name),
			...manifest.locate(
				manifest.data.dependencies?.[name] === undefined ? "optionalDependencies" : "dependencies",
				name,
			),
			// The checker installs no such copy, so a part of it that Pi doesn't map is not there.
			explains: ({ evidence }) => evidence?.failure === "module-missing" && Boolean(evidence.text?.includes(name)),
		}));
	},
});
