/**
 * Turns each example into a package that stands alone, and writes them all to dist/templates.json.
 * One file, because npm drops a packed .gitignore, and test runners would pick up loose tests.
 */
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { parse } from "yaml";
import type { Template } from "../src/cli/new/templates.ts";

const REPOSITORY = resolve(import.meta.dirname, "../../..");
const EXAMPLES = join(REPOSITORY, "examples");
const PACKAGE_FILES = ["*.{json,md,ts}", "{src,test,skills,prompts,themes}/**"];

const read = (...path: string[]): string => readFileSync(resolve(...path), "utf8");
const toJson = (value: unknown): string => `${JSON.stringify(value, null, "\t")}\n`;
const { catalog } = parse(read(REPOSITORY, "pnpm-workspace.yaml")) as { catalog: Record<string, string> };

function templateOf(name: string): Template {
	const folder = join(EXAMPLES, name);
	const paths = globSync(PACKAGE_FILES, { cwd: folder, exclude: ["package.json"] }).filter((path) =>
		statSync(join(folder, path)).isFile(),
	);

	const manifest = JSON.parse(read(folder, "package.json"));
	for (const [dependency, range] of Object.entries(manifest.devDependencies)) {
		if (range === "catalog:") manifest.devDependencies[dependency] = catalog[dependency];
	}
	const { extends: base, ...tsconfig } = JSON.parse(read(folder, "tsconfig.json"));

	return {
		name,
		manifest,
		files: {
			...Object.fromEntries(paths.sort().map((path) => [path.replaceAll(sep, "/"), read(folder, path)])),
			"tsconfig.json": toJson({ ...JSON.parse(read(folder, base)), ...tsconfig }),
			".gitignore": "node_modules/\ncoverage/\n",
			".github/workflows/ci.yml": read(import.meta.dirname, "template-workflow.yml"),
		},
	};
}

const dist = resolve(import.meta.dirname, "../dist");
const names = globSync("*/package.json", { cwd: EXAMPLES }).map((path) => dirname(path));
mkdirSync(dist, { recursive: true });
writeFileSync(join(dist, "templates.json"), toJson(names.sort().map(templateOf)));
