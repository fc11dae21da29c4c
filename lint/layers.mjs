/** Fails unless imports point down only, types too, and no two folders import each other. */
import { globSync } from "node:fs";
import { dirname } from "node:path/posix";
import { cruise, format } from "dependency-cruiser";

process.chdir(`${import.meta.dirname}/..`);

/** Each list goes from the top down. */
const LAYERS = {
	packages: ["pi-testkit", "check", "explore", "harness", "trace", "fs", "sdk"],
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

const forbidden = [
	...upwards,
	{ name: "folders-in-a-cycle", severity: "error", scope: "folder", from: {}, to: { circular: true } },
	{ name: "files-in-a-cycle", severity: "error", from: {}, to: { circular: true } },
];

const { output } = await cruise(
	globSync("packages/*/src"),
	{
		validate: true,
		ruleSet: { forbidden },
		metrics: true,
		// TypeScript 7 has no API to parse with.
		parser: "swc",
		tsPreCompilationDeps: true,
		includeOnly: "^packages/[^/]+/src/",
	},
	{ exportsFields: ["exports"], conditionNames: ["import", "default"] },
);

// The rule for folders counts a subfolder as part of its parent, and so misses a cycle between those two.
const imports = output.modules.flatMap(({ source, dependencies }) =>
	dependencies.map(({ resolved }) => [source, resolved]),
);
const between = (from, to) => `${dirname(from)} ${dirname(to)}`;
const pairs = new Set(imports.map(([from, to]) => between(from, to)));
const outwards = imports.filter(
	([from, to]) => dirname(from).startsWith(`${dirname(to)}/`) && pairs.has(between(to, from)),
);
for (const [from, to] of outwards) console.error(`  error folder-and-parent-in-a-cycle: ${from} → ${to}`);

const report = await format(output, { outputType: "err" });
console.log(report.output);
process.exitCode = report.exitCode + outwards.length > 0 ? 1 : 0;
