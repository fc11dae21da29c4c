/** The test runner that a package has or gets, and where a test must be for that runner to find it. */
import { existsSync, globSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { withForwardSlashes } from "@pi-testkit/fs/internal";
import { minimatch } from "minimatch";
import { installedVersion, type Package, type Project, pathFrom, rangeIn, readText } from "./project.ts";
import { listedIn, setsTimeout } from "./vitest-config.ts";

export interface Runner {
	readonly name: "vitest" | "node:test" | "Jest";
	/** The package whose scripts and dependencies run the tests. In a monorepo it may be the root. */
	readonly home: Package;
	/** Whether the package had no runner before. */
	readonly isNew: boolean;
	/** The path of vitest's config, if there is one. */
	readonly config: string | undefined;
	/** The path of the first test. */
	readonly testFile: string;
	/** Whether the config gives tests their time limit, which the project may enforce. */
	readonly hasTimeout: boolean;
	/** A setup file with a hook such as `beforeEach((context) => …)`, which vitest refuses in a test with a fixture. */
	readonly barsFixtures: string | undefined;
	/** Whether a test imports the kit already. */
	readonly hasKitTest: boolean;
	/** Whether tests import `test` and `expect` from Jest, where others use its globals. */
	readonly importsJest: boolean;
	/** The script of package.json that runs the first test. It has a `command` if it must be added. */
	readonly script: { readonly name: string; readonly command?: string };
}

const TEST_FOLDER = /^(tests?|__tests__|specs?)$/;
const NOT_SOURCE = /^(node_modules|dist|build|coverage|vendor|fixtures?|__fixtures__)$/;
const SUFFIX = /\.(test|spec)\.[cm]?[jt]s$/;
/** What `npm init` writes. */
const NO_TESTS = /^echo .*no test specified.* exit 1$/;
/** A script that runs every test that its runner finds. */
const RUNS_ALL = /^(vitest( run)?|jest)( --[\w.=-]+)*$/;
const HOOK_WITH_CONTEXT = /\b(before|after)Each\(\s*(async\s*)?((function\s*\w*\s*)?\(\s*[\w$]|[\w$]+\s*=>)/;

function testScriptOf({ manifest }: Package): string | undefined {
	return NO_TESTS.test(manifest.scripts?.test ?? "") ? undefined : manifest.scripts?.test;
}

function configIn(folder: string, tool = "vitest"): string | undefined {
	return globSync(`${tool}.config.{ts,mts,js,mjs,cts,cjs}`, { cwd: folder }).map((name) => join(folder, name))[0];
}

/** The paths of the package's tests from its folder, the least nested first. */
function testsIn(cwd: string): string[] {
	const paths = globSync("**/*.{test,spec}.*", { cwd, exclude: (path) => NOT_SOURCE.test(basename(path)) });
	const tests = paths.filter((path) => SUFFIX.test(path)).map(withForwardSlashes);
	return tests.sort().sort((a, b) => a.split("/").length - b.split("/").length);
}

/** What the script runs counts for more than what is installed, since a repository may have tests of several kinds. */
function knownRunnerOf(home: Package, sources: readonly string[]): Runner["name"] | undefined {
	const script = testScriptOf(home) ?? "";
	// The kit's environment is for Jest 30.
	const jest = installedVersion(home.folder, "jest") ?? rangeIn(home.manifest, "jest");
	const hasJest = jest !== undefined && Number(/\d+/.exec(jest)?.[0] ?? Infinity) >= 30;
	if (/\bvitest\b/.test(script)) return "vitest";
	if (/\bjest\b/.test(script)) return hasJest ? "Jest" : undefined;
	if (/\s--test\b/.test(script)) return "node:test";
	if (rangeIn(home.manifest, "vitest") || configIn(home.folder)) return "vitest";
	if (hasJest && rangeIn(home.manifest, "jest")) return "Jest";
	return sources.some((source) => /["']node:test["']/.test(source)) ? "node:test" : undefined;
}

/** The folder and the ending of the first test: those of the tests that there are, so that the same globs match. */
function placeBeside(tests: readonly string[]): [folder: string, suffix: string] {
	const inFolder = tests.find((path) => TEST_FOLDER.test(posix.basename(posix.dirname(path))));
	return [inFolder ? posix.dirname(inFolder) : "test", SUFFIX.exec(inFolder ?? tests[0] ?? "")?.[0] ?? ".test.ts"];
}

/** Places that these globs may match. One beside the source gets a folder, or Pi might load it as an extension. */
function placesIn(patterns: readonly string[], suffix: string): [folder: string, suffix: string][] {
	return patterns.flatMap((pattern) => {
		const base = posix.dirname(pattern.replace(/[*{?[].*/, "x"));
		const folders = TEST_FOLDER.test(posix.basename(base)) ? [base] : [`${base}/__tests__`, base];
		return folders.map((folder): [string, string] => [folder, SUFFIX.exec(pattern)?.[0] ?? suffix]);
	});
}

export function findRunner(project: Project): Runner {
	const { folder, manifest, workspace } = project;
	const tests = testsIn(folder);
	const sources = tests.map((path) => readText(join(folder, path)));
	const isRunByRoot = !testScriptOf(project) && !configIn(folder) && configIn(workspace.folder);
	const home = isRunByRoot ? workspace : project;
	const known = knownRunnerOf(home, sources);
	const isNew = !known && !testScriptOf(home) && tests.length === 0;
	// Beside a runner that the kit doesn't support, Node's own needs no dependency.
	const name = known ?? (isNew ? "vitest" : "node:test");
	const config = name === "vitest" ? (configIn(home.folder) ?? (known && configIn(home.folder, "vite"))) : undefined;
	const hasTsx = name === "node:test" && /\btsx\b/.test(testScriptOf(home) ?? "");

	// Another runner, such as `bun test`, would fail on a file that it took for one of its own.
	const beside: [string, string] = known || isNew ? placeBeside(tests) : ["pi-tests", ".mts"];
	const include = config ? listedIn(readText(config), "include") : [];
	const fileAt = ([place, suffix]: [string, string]): string => {
		const needsModule = name === "node:test" && manifest.type !== "module" && !(hasTsx && suffix.endsWith(".ts"));
		return join(folder, place, `package.pi${needsModule ? suffix.replace(/\.c?([jt]s)$/, ".m$1") : suffix}`);
	};
	const isIncluded = (path: string): boolean =>
		include.some((pattern) => minimatch(pathFrom(home.folder, path), posix.normalize(pattern)));
	const testFile = [beside, ...placesIn(include, beside[1])].map(fileAt).find(isIncluded) ?? fileAt(beside);

	const glob = pathFrom(home.folder, testFile).replace(/package(?=\.pi\.[^/]*$)/, "*");
	const [all, own] = {
		vitest: ["vitest run", "vitest run .pi."],
		Jest: ["jest", 'jest "[.]pi[.]"'],
		"node:test": [undefined, `node ${hasTsx ? "--import tsx " : ""}--import pi-testkit/register --test "${glob}"`],
	}[name];
	const existing = testScriptOf(home);
	const isCovered = existing && ((all && RUNS_ALL.test(existing)) || existing.includes("pi-testkit"));
	const script = !existing
		? { name: "test", command: all ?? own }
		: isCovered
			? { name: "test" }
			: { name: "test:pi", command: home.manifest.scripts?.["test:pi"] ? undefined : own };
	const setupFiles = config ? listedIn(readText(config), "setupFiles").map((path) => join(home.folder, path)) : [];

	return {
		name,
		home,
		isNew,
		config,
		testFile,
		script,
		hasTimeout: config !== undefined && setsTimeout(readText(config)),
		barsFixtures: setupFiles.find((path) => existsSync(path) && HOOK_WITH_CONTEXT.test(readText(path))),
		hasKitTest: existsSync(testFile) || sources.some((source) => /["']pi-testkit["'/]/.test(source)),
		importsJest: sources.some((source) => source.includes("@jest/globals")),
	};
}
