/**
 * `pnpm test:pi [--conformance] [version...]` runs the suites against other versions of Pi, in a copy of the repository.
 * The kit is built once with the pinned Pi, as a release is, and each version is then installed under it.
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
// Unlike `node:child_process`, it starts npm and pnpm on Windows, where they are .cmd files.
import { execaSync } from "execa";
import { copyRepository } from "./copy-repository.ts";

const PI = "@earendil-works/pi-coding-agent";
const DEFAULT_VERSIONS = ["1.3.0", "1.6.0", "1.11.0"];
const CONFORMANCE = { filters: ["./conformance"], script: ["test:e2e"] };
const SUITES = [
	{ filters: ["./packages/*", "./examples/*"], script: ["test"] },
	// Of the slow tests, those of the probe and the canaries, which depend most on the versions of Pi and Node.
	{
		filters: ["./packages/check", "./packages/pi-testkit"],
		script: ["test:e2e", "probe.test", "tools.test", "canaries"],
	},
	CONFORMANCE,
];
// Unsorted, because pnpm would skip the dependents of a package that fails.
const ALL_OF_THEM = ["--no-sort", "--no-bail", "--fail-if-no-match", "--workspace-concurrency=2"];

interface Release {
	version: string;
	dependencies: Record<string, string>;
}

function lookUp(version: string): Release {
	const args = ["view", `${PI}@${version}`, "version", "dependencies", "--json"];
	const { failed, stdout, stderr } = execaSync("npm", args, { reject: false, stripFinalNewline: false });
	// npm 12 prints an array even for one match. Older ones do so only for several.
	const [release, another]: Release[] = !failed && stdout ? [JSON.parse(stdout)].flat() : [];
	if (release?.version && !another) return release;
	console.error(`${stderr}Found no single Pi ${JSON.stringify(version)}. Give a version such as 1.6.0, or latest.`);
	process.exit(2);
}

function pnpm(cwd: string, ...args: string[]): boolean {
	const result = execaSync("pnpm", args, { cwd, stdio: "inherit", reject: false });
	// It didn't start, or a signal stopped it.
	if (result.exitCode === undefined) throw result;
	return !result.failed;
}

/** Pi's packages share one version. Its typebox comes along, so that the examples' schemas are those that it knows. */
function install(copy: string, { version, dependencies }: Release): boolean {
	const path = join(copy, "pnpm-workspace.yaml");
	const catalog = readFileSync(path, "utf8")
		.replace(/(?<=^ +"@earendil-works\/[\w-]+": ).+/gm, version)
		.replace(/(?<=^ +typebox: ).+/m, (pinned) => dependencies.typebox ?? pinned);
	writeFileSync(path, catalog);
	if (!pnpm(copy, "install", "--no-frozen-lockfile", "--ignore-scripts")) return false;
	const manifest = join(copy, "packages", "harness", "node_modules", PI, "package.json");
	return JSON.parse(readFileSync(manifest, "utf8")).version === version;
}

/** The names of the steps that failed. */
function testWith(copy: string, release: Release): string[] {
	console.log(`\n== Pi ${release.version}`);
	if (!install(copy, release)) return ["the install"];
	function run({ filters, script }: typeof CONFORMANCE): boolean {
		const chosen = filters.map((filter) => `--filter=${filter}`);
		return pnpm(copy, ...chosen, ...ALL_OF_THEM, "run", ...script);
	}
	return (values.conformance ? [CONFORMANCE] : SUITES)
		.filter((suite) => !run(suite))
		.map(({ filters, script }) => `${script[0]} of ${filters.join(" and ")}`);
}

const { values, positionals: asked } = parseArgs({
	options: { conformance: { type: "boolean" } },
	allowPositionals: true,
});
const releases = (asked.length > 0 ? asked : DEFAULT_VERSIONS).map(lookUp);
const copy = mkdtempSync(join(tmpdir(), "pi-matrix-"));
// Ctrl+C then stops pnpm alone, and the copy is still removed.
process.on("SIGINT", () => {});
try {
	copyRepository(copy);
	const isBuilt = pnpm(copy, "install", "--frozen-lockfile") && pnpm(copy, "--filter", "pi-testkit", "run", "build");
	if (!isBuilt) throw new Error("The kit did not build with the pinned Pi.");

	const outcomes = releases.map((release) => ({ version: release.version, failed: testWith(copy, release) }));
	for (const { version, failed } of outcomes) {
		console.log(`Pi ${version}: ${failed.length > 0 ? `failed in ${failed.join(", ")}` : "passed"}`);
	}
	if (outcomes.some(({ failed }) => failed.length > 0)) process.exitCode = 1;
} finally {
	rmSync(copy, { recursive: true, force: true });
}
