/**
 * Turns each folder of examples/ into a package that stands alone, and writes them all to dist/templates.json.
 * One file, because npm drops a packed .gitignore, and test runners would pick up loose tests.
 */
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { parse } from "yaml";
import type { Template, Templates } from "../src/cli/new/templates.ts";

const KIT = resolve(import.meta.dirname, "..");
const REPOSITORY = resolve(KIT, "../..");
const EXAMPLES = join(REPOSITORY, "examples");
const PACKAGE_FILES = ["*.{json,md,ts}", "{src,test,skills,prompts,themes}/**"];
const REPOSITORY_ONLY = /^<!-- repository only -->$.*?^<!-- end -->\s*/gms;

const read = (...path: string[]): string => readFileSync(resolve(...path), "utf8");
const toJson = (value: unknown): string => `${JSON.stringify(value, null, "\t")}\n`;
const { catalog } = parse(read(REPOSITORY, "pnpm-workspace.yaml"));

const SHARED_FILES = {
	".gitignore": "node_modules/\ncoverage/\n",
	".github/workflows/ci.yml": read(import.meta.dirname, "template-workflow.yml"),
	"pnpm-workspace.yaml":
		"# pnpm stops at this install script of a dependency of Pi. It isn't needed.\nallowBuilds:\n  protobufjs: false\n",
};

/** A folder's package.json, with the catalog's ranges in place of `catalog:`. */
function manifestIn(folder: string) {
	return JSON.parse(read(folder, "package.json"), (key, value) => (value === "catalog:" ? catalog[key] : value));
}

function templateOf(name: string): Template {
	const folder = join(EXAMPLES, name);
	const files = globSync(PACKAGE_FILES, { cwd: folder, exclude: ["package.json"] })
		.filter((path) => statSync(join(folder, path)).isFile())
		.sort()
		.map((path) => [path.replaceAll(sep, "/"), read(folder, path).replace(REPOSITORY_ONLY, "")]);

	// `private` only keeps a template out of this repository's releases.
	const { private: _, ...manifest } = manifestIn(folder);
	const { extends: base, ...tsconfig } = JSON.parse(read(folder, "tsconfig.json"));

	return {
		name,
		manifest: { ...manifest, scripts: { ...manifest.scripts, check: "pi-testkit check --strict" } },
		files: {
			...Object.fromEntries(files),
			"tsconfig.json": toJson({ ...JSON.parse(read(folder, base)), ...tsconfig }),
			...SHARED_FILES,
		},
	};
}

const names = globSync("*/package.json", { cwd: EXAMPLES }).map((path) => dirname(path));
const { scripts: _scripts, devDependencies: _devDependencies, ...kitManifest } = manifestIn(KIT);
const built: Templates = { templates: names.sort().map(templateOf), kitManifest };

mkdirSync(join(KIT, "dist"), { recursive: true });
writeFileSync(join(KIT, "dist/templates.json"), toJson(built));
