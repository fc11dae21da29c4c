import { existsSync, realpathSync } from "node:fs";
import os from "node:os";
import { dirname, join, resolve } from "node:path";
import { isWithin } from "../core/platform.ts";
import { processWide } from "../core/process-wide.ts";

/** The developer's machine, as it was before anything was patched. */
export interface Machine {
	/** Pi's folders, each with the place in a fake home that stands in for it. The test may use a scratch one itself. */
	readonly privateFolders: readonly { real: string; inHome: string; isScratch?: boolean }[];
	readonly home: string;
	/** When the tests' process started, in milliseconds. */
	readonly startedAt: number;
	/** The project under test, which stays reachable even inside one of those. */
	readonly project: string;
	/** The folder that the tests were started in. */
	readonly cwd: string;
	/** The system's temp folder, with no link in its path, nor a short name such as Windows's `RUNNER~1`. */
	readonly temp: string;
}

function withRealPath(path: string): string[] {
	return existsSync(path) ? [...new Set([path, realpathSync.native(path)])] : [path];
}

/** The outermost package around the cwd: a monorepo's packages import from its root, and from each other. */
function findProject(cwd: string, limits: string[]): string {
	let project = cwd;
	for (let folder = cwd; limits.some((limit) => isWithin(limit, folder)); folder = dirname(folder)) {
		if (limits.includes(folder)) break;
		if (existsSync(join(folder, "package.json"))) project = folder;
	}
	return project;
}

function describeMachine(): Machine {
	const home = os.homedir();
	const agentDir = process.env.PI_CODING_AGENT_DIR?.replace(/^~(?=$|[\\/])/, () => home);
	const inHome = [join(".pi", "agent"), ".pi", ".agents"];
	const temp = realpathSync.native(os.tmpdir());
	const isInTemp = (folder: string): boolean => [temp, os.tmpdir()].some((one) => isWithin(one, resolve(folder)));
	// Many suites point the variable at a folder that they have just made, and fill that themselves.
	const isScratch = Boolean(agentDir && isInTemp(agentDir) && !existsSync(join(agentDir, "auth.json")));
	const privateFolders = [
		...(agentDir ? [{ real: resolve(agentDir), inHome: join(".pi", "agent"), isScratch }] : []),
		...inHome.map((name) => ({ real: join(home, name), inHome: name })),
	].flatMap((folder) => withRealPath(folder.real).map((real) => ({ ...folder, real })));
	const limits = privateFolders.map(({ real }) => real);
	const cwd = process.cwd();
	return {
		privateFolders,
		home: withRealPath(home).at(-1) as string,
		startedAt: performance.timeOrigin,
		cwd,
		project: findProject(cwd, limits),
		temp,
	};
}

let known: Machine | undefined;

export function machine(): Machine {
	known ??= processWide("machine", describeMachine);
	return known;
}

/** For a child process of an instance, whose own home and working folder are the workspace's. */
export function adoptMachine(given: Machine): void {
	processWide("machine", () => given);
}
