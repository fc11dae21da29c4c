// From a git URL, npm installs a repository's root. So the root's package.json stands in for the kit's:
// this copies the kit's fields into it or, with --check, fails if they differ.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { unbuiltExports } from "./git-install/exports.mjs";

const KIT = "packages/pi-testkit";
const at = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const mapValues = (object, map) =>
	Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

const root = JSON.parse(read("package.json"));
const kit = JSON.parse(read(`${KIT}/package.json`));
const { catalog } = parse(read("pnpm-workspace.yaml"));

const fields = {
	version: kit.version,
	exports: unbuiltExports,
	bin: { "pi-testkit": "scripts/git-install/cli.mjs" },
	files: [`${KIT}/package.json`, `${KIT}/dist`, `${KIT}/skills`, "scripts/git-install", "docs"],
	dependencies: mapValues(kit.dependencies, (range, name) => (range === "catalog:" ? catalog[name] : range)),
	peerDependencies: kit.peerDependencies,
	peerDependenciesMeta: kit.peerDependenciesMeta,
};
const stale = Object.keys(fields).filter((key) => !isDeepStrictEqual(root[key], fields[key]));

if (stale.length > 0 && process.argv.includes("--check")) {
	console.error(`package.json differs from the kit's in: ${stale.join(", ")}. Run: pnpm sync-root`);
	process.exitCode = 1;
} else if (stale.length > 0) {
	writeFileSync(at("package.json"), `${JSON.stringify({ ...root, ...fields }, null, "\t")}\n`);
}
