import { hostPackagesOf } from "../../inspect/host.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { defineRule } from "../core/rule.ts";

/**
 * A peer that Pi supplies has a range. Pi gives its own copy whatever the range says, and other installers act on it.
 * Fix: write `"*"`, and name the oldest Pi that works in the README.
 */
export const hostPeerRange = defineRule({
	id: "host-peer-range",
	severity: "warning",
	check: ({ manifest, host }) =>
		hostPackagesOf(host).flatMap((name) => {
			const range = manifest?.data.peerDependencies?.[name];
			if (!manifest || range === undefined || range === "*") return [];
			if (host.renamed.has(name) || name in runtimeDependencies(manifest.data)) return [];
			return {
				message: `The peer ${name} has the range "${range}". Pi supplies its own copy whatever the range says, and asks for "*".`,
				fix: `Write "${name}": "*", and name the oldest Pi that works in the README.`,
				...manifest.locate("peerDependencies", name),
			};
		}),
});
