import { hostPackagesOf } from "../../inspect/host.ts";
import { runtimeDependencies } from "../../targets/manifest.ts";
import { editsForPeer } from "../core/imports.ts";
import { defineRule } from "../core/rule.ts";

/**
 * A peer that Pi supplies has a range. Pi gives its own copy whatever the range says, and other installers act on it.
 * Fix: write `"*"`, and name the oldest Pi that works in the README.
 */
export const hostPeerRange = defineRule({
	id: "host-peer-range",
	severity: "note",
	check(subject) {
		const { manifest, host } = subject;
		if (!manifest) return [];
		const { peerDependencies = {} } = manifest.data;
		const names = hostPackagesOf(host)
			.filter((name) => (peerDependencies[name] ?? "*") !== "*")
			.filter((name) => !host.renamed.has(name) && !(name in runtimeDependencies(manifest.data)));
		return names.map((name) => ({
			message: `Pi supplies its own copy of ${names.join(", ")} whatever the peer range says, and asks for "*".`,
			fix: 'Write "*", and name the oldest Pi that works in the README.',
			edits: editsForPeer(subject, name),
			...manifest.locate("peerDependencies", name),
		}));
	},
});
