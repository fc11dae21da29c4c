/**
 * Turns each folder of examples/ into a package that stands alone, and writes those and the SDK's helpers to
 * dist/templates.json.
 * One file, because npm drops a packed .gitignore, and test runners would pick up loose tests.
 */
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { parse } from "yaml";
import type { Helper, Template, Templates } from "../src/cli/new/templates.ts";

const KIT = resolve(import.meta.dirname, "..");
const REPOSITORY = resolve(KIT, "../..");
const EXAMPLES = join(REPOSITORY, "examples");
const SDK = "@pi-testkit/sdk";
const SDK_IMPORT = new RegExp(`^(import(?: type)?) \\{([^}]+)\\} from "${SDK}";`, "gm");
const SDK_SOURCE = join(REPOSITORY, "packages/sdk/src");
const PACKAGE_FILES = ["*.{json,md,ts}", "{src,test,skills,prompts,themes}/**"];
const REPOSITORY_ONLY = /^<!-- repository only -->$.*?^<!-- end -->\s*/gms;

const read = (...path: string[]): string => readFileSync(resolve(...path), "utf8");
const toJson = (value: unknown): string => `${JSON.stringify(value, null, "\t")}\n`;
const { catalog } = parse(read(REPOSITORY, "pnpm-workspace.yaml"));

const SHARED_FILES = {
	".gitignore": "node_modules/\ncoverage/\n.stryker-tmp/\nreports/\n",
	".github/workflows/ci.yml": read(import.meta.dirname, "template-workflow.yml"),
	"pnpm-workspace.yaml":
		"# pnpm stops at this install script of a dependency of Pi. It isn't needed.\nallowBuilds:\n  protobufjs: false\n",
};

const STRYKER = toJson({
	testRunner: "vitest",
	// Under pnpm, Stryker doesn't find it unasked.
	plugins: ["@stryker-mutator/vitest-runner"],
	mutate: ["src/**/*.ts", "!src/sdk/**"],
	// Stryker reads that file with TypeScript's API, which version 7 lacks.
	tsconfigFile: "",
});

/** A folder's package.json, with the catalog's ranges in place of `catalog:`. */
function manifestIn(folder: string) {
	return JSON.parse(read(folder, "package.json"), (key, value) => (value === "catalog:" ? catalog[key] : value));
}

const importsIn = (text: string): string[] => text.match(/(?<= from ")[^"]+(?=";$)/gm) ?? [];

function helperOf(file: string): Helper {
	const text = read(SDK_SOURCE, file);
	const needed = importsIn(text)
		.filter((specifier) => specifier.startsWith("./"))
		.map((specifier) => helperOf(basename(specifier)));
	const files: Helper["files"] = Object.assign({ [file]: text }, ...needed.map((helper) => helper.files));
	const imported = Object.values(files).flatMap(importsIn);
	return {
		name: basename(file, ".ts"),
		description: /^\/\*\* (.+) \*\//.exec(text)?.[1] ?? "",
		files,
		peers: Object.keys(manifestIn(dirname(SDK_SOURCE)).peerDependencies).filter((peer) => imported.includes(peer)),
	};
}

const helpers = globSync("*.ts", { cwd: SDK_SOURCE, exclude: ["index.ts"] })
	.sort()
	.map(helperOf);

/** The helper that exports this name, which may have `type` before it. */
function helperWith(name: string): Helper {
	const declaration = new RegExp(`^export (async )?\\w+ ${name.replace("type ", "")}\\b`, "m");
	const helper = helpers.find((one) => declaration.test(one.files[`${one.name}.ts`] ?? ""));
	if (!helper) throw new Error(`An example imports ${name}, which no helper of the SDK exports.`);
	return helper;
}

/** Gives a template its own copy of each helper that it imports, so that it installs with no SDK on the registry. */
function withHelpers(files: [string, string][]): Template["files"] {
	const result: Template["files"] = {};
	for (const [path, text] of files) {
		const folder = posix.relative(posix.dirname(path), "src/sdk").replace(/^(?!\.)/, "./");
		result[path] = text.replace(SDK_IMPORT, (_, keywords: string, list: string) => {
			const byHelper = Map.groupBy(list.match(/(type )?\w+/g) ?? [], helperWith);
			const lines = [...byHelper].map(([helper, names]) => {
				for (const [file, source] of Object.entries(helper.files)) result[`src/sdk/${file}`] = source;
				return `${keywords} { ${names.join(", ")} } from "${folder}/${helper.name}.ts";`;
			});
			return lines.join("\n");
		});
	}
	return result;
}

function templateOf(name: string): Template {
	const folder = join(EXAMPLES, name);
	const files = globSync(PACKAGE_FILES, { cwd: folder, exclude: ["package.json"] })
		.filter((path) => statSync(join(folder, path)).isFile())
		.sort()
		.map((path): [string, string] => [path.replaceAll(sep, "/"), read(folder, path).replace(REPOSITORY_ONLY, "")]);

	// `private` only keeps a template out of this repository's releases.
	const {
		private: _,
		dependencies: { [SDK]: _sdk, ...dependencies } = {} as Record<string, string>,
		...manifest
	} = manifestIn(folder);
	const { extends: base, ...tsconfig } = JSON.parse(read(folder, "tsconfig.json"));

	return {
		name,
		manifest: {
			...manifest,
			...(Object.keys(dependencies).length > 0 && { dependencies }),
			scripts: { ...manifest.scripts, check: "pi-testkit check --strict" },
		},
		files: {
			...withHelpers(files),
			"tsconfig.json": toJson({ ...JSON.parse(read(folder, base)), ...tsconfig }),
			...SHARED_FILES,
			...(manifest.pi?.extensions && { "stryker.config.json": STRYKER }),
		},
	};
}

const names = globSync("*/package.json", { cwd: EXAMPLES }).map((path) => dirname(path));
const { scripts: _scripts, devDependencies: _devDependencies, ...kitManifest } = manifestIn(KIT);
const built: Templates = { templates: names.sort().map(templateOf), helpers, kitManifest };

mkdirSync(join(KIT, "dist"), { recursive: true });
writeFileSync(join(KIT, "dist/templates.json"), toJson(built));
