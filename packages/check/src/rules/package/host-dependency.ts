import { hostPackagesOf } from "../../inspect/host.ts";
import { defineRule } from "../core/rule.ts";

/**
 * A package that Pi supplies, such as `typebox` or `@earendil-works/pi-tui`, is in `dependencies` or
 * `optionalDependencies`. Pi's docs forbid it: a second copy can duplicate Pi's classes and registries.
 * Fix: move it to `peerDependencies` with the range `"*"`.
 */
export const hostDependency = defineRule({
	id: "host-dependency",
	severity: "error",
	check: ({ manifest, host }) =>
		hostPackagesOf(host).flatMap((name) => {
			const field = (["dependencies", "optionalDependencies"] as const).find(
				(one) => manifest?.data[one]?.[name] !== undefined,
			);
			if (!manifest || !field) return [];
			return {
				message: `${name} is in ${field}. Pi supplies it and forbids a second copy, which can duplicate its classes and registries.`,
				fix: `Move it to peerDependencies as "${host.renamed.get(name) ?? name}": "*", and don't bundle it.`,
				...manifest.locate(field, name),
				// The checker installs no such copy, so a part of it that Pi doesn't map is not there.
				explains: ({ trace = "" }) => /Cannot find/.test(trace) && trace.includes(name),
			};
		}),
});
