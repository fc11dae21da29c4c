/**
 * `pnpm test:wine` runs the suites on Node for Windows, under Wine.
 * `pnpm test:wine packages/fs watch -t rename` runs one of them, and passes the rest to vitest.
 * `pnpm test:wine --core` runs the files that are most about paths and programs.
 */
import { globSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../pack-kit.ts";
import { addBuiltKit, checkOut } from "./checkout.ts";
import { missingPrograms, startWindows } from "./windows.ts";

/** A suite's folder, and arguments for vitest. */
type Run = [folder: string, ...args: string[]];

const FROM_SOURCE = ["packages/fs", "packages/harness", "packages/check", "packages/trace"];
const SUITES = [...FROM_SOURCE, "packages/pi-testkit", ...globSync("examples/*/", { cwd: ROOT }).sort()];
const CORE: Run[] = [
	["packages/fs"],
	[
		"packages/harness",
		"windows",
		"files/instances",
		"processes/pi",
		"processes/scripting",
		"terminal/text",
		"leaks/leaks",
	],
	["packages/check", "windows"],
];

function refuse(message: string): never {
	console.error(message);
	process.exit(2);
}

function runsFor([first, ...rest]: string[]): Run[] {
	if (first === undefined) return SUITES.map((folder) => [folder]);
	if (first === "--core") return CORE;
	const folder = first.replace(/\/$/, "");
	if (SUITES.includes(folder)) return [[folder, ...rest]];
	return refuse(`There is no suite ${JSON.stringify(first)}. Give --core, or one of these:\n${SUITES.join("\n")}`);
}

const runs = runsFor(process.argv.slice(2));
const missing = missingPrograms();
if (missing.length > 0) {
	refuse(
		`These aren't on the PATH: ${missing.join(", ")}. On Debian or Ubuntu for x86-64:\n` +
			"apt-get install --no-install-recommends wine wine64 wine64-preloader binutils-mingw-w64-x86-64",
	);
}

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pi-testkit-wine");
const copy = join(cache, "repository");
checkOut(copy);
if (runs.some(([folder]) => !FROM_SOURCE.includes(folder))) addBuiltKit(copy);

const windows = startWindows(cache);
process.on("exit", windows.shutDown).on("SIGINT", () => process.exit(130));
// Wine is slow to start a process and to read a file, and a worker spends much of its time waiting for it.
const limits = ["--testTimeout=300000", "--hookTimeout=600000", "--maxWorkers=100%"];
const vitest = [join(copy, "node_modules/vitest/vitest.mjs"), "run", ...limits];
const failed: string[] = [];
for (const [folder, ...args] of runs) {
	console.log(`\n== ${folder}, under Wine`);
	if (!(await windows.node([...vitest, "--exclude=e2e/**", ...args], join(copy, folder)))) failed.push(folder);
}
console.log(failed.length > 0 ? `Failed under Wine: ${failed.join(", ")}` : "Passed under Wine.");
process.exitCode = failed.length > 0 ? 1 : 0;
