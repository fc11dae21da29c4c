/** For dependency-cruiser: imports point down only, types too, and no two folders import each other. */

/** Each list goes from the top down. */
const LAYERS = {
	packages: ["pi-testkit", "check", "harness", "fs"],
	"packages/harness/src": ["testing", "pi", "world", "core"],
};

const upwards = Object.entries(LAYERS).flatMap(([parent, layers]) =>
	layers.slice(1).map((layer, index) => ({
		name: `${layer}-imports-upwards`,
		severity: "error",
		from: { path: `^${parent}/${layer}/` },
		to: { path: `^${parent}/(${layers.slice(0, index + 1).join("|")})/` },
	})),
);

export default {
	forbidden: [
		...upwards,
		{ name: "folders-import-each-other", severity: "error", scope: "folder", from: {}, to: { circular: true } },
		{ name: "files-import-each-other", severity: "error", from: {}, to: { circular: true } },
	],
	options: {
		// TypeScript 7 has no API to parse with.
		parser: "swc",
		tsPreCompilationDeps: true,
		includeOnly: "^packages/[^/]+/src/",
		enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
	},
};
