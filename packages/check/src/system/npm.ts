import { tmpdir } from "node:os";
import { reapChild } from "@pi-testkit/fs/reaper";
import { cacheFolder } from "./cache.ts";
import { atLatestOnExit, killGroup } from "./cleanup.ts";
import { CheckError } from "./error.ts";

/** npm answered, and the answer was no: such a package or version doesn't exist, or can't be installed. */
export class NpmRefusal extends CheckError {
	readonly code: string;

	constructor(code: string, message: string) {
		super(message);
		this.code = code;
	}

	/** Which of these packages it is about. npm says that only in its text. */
	packageAmong(names: readonly string[]): string | undefined {
		const words = this.message.replace(/%2f/gi, "/");
		return names.find((name) => words.includes(` ${name}@`) || words.includes(`/${name} `));
	}
}

const REFUSALS =
	/^(E404|ETARGET|ENOVERSIONS|EUNSUPPORTEDPROTOCOL|EINVALID\w+|EBADPLATFORM|EALLOW\w+|EOVERRIDE|EDUPLICATEWORKSPACE)$/;
const TIME_LIMIT_MS = 600_000;

/** npm would leave a compile cache in the user's temp folder. */
const quietly = () =>
	({ env: { NODE_COMPILE_CACHE: cacheFolder("compiled") }, stdin: "ignore", reject: false }) as const;

const FLAGS = [
	"--json",
	"--ignore-scripts",
	"--no-audit",
	"--no-fund",
	"--no-update-notifier",
	// By default npm keeps trying a dead registry for over a minute.
	"--fetch-retries=1",
	"--fetch-retry-mintimeout=500",
	"--fetch-retry-maxtimeout=500",
	"--fetch-timeout=60000",
];

function parseOutput(stdout: string): { error?: { code?: string | number; summary?: string } } | undefined {
	try {
		return JSON.parse(stdout);
	} catch {
		return undefined;
	}
}

/**
 * Runs npm with `folder` as its project, and resolves to its JSON output. It runs no script of any package.
 * @param purpose Completes "npm could not …".
 * @param elsewhere The dependencies that come from git or a URL, and not from the registry.
 */
export async function runNpm(
	args: string[],
	folder: string,
	purpose: string,
	elsewhere: string[] = [],
): Promise<unknown> {
	const { execa } = await import("execa");
	const running = execa("npm", [...FLAGS, "--prefix", folder, ...args], {
		cwd: folder,
		...quietly(),
		detached: process.platform !== "win32",
		timeout: TIME_LIMIT_MS,
	});
	const callOff = running.pid === undefined ? undefined : reapChild(running.pid, true);
	const stop = atLatestOnExit(() => killGroup(running.pid));
	const { failed, stdout, stderr, code, shortMessage } = await running.finally(stop).finally(callOff);
	const output = parseOutput(stdout);
	if (!failed) return output;
	if (code === "ENOENT") throw new CheckError(`npm is needed to ${purpose}, and is not on the PATH. Install npm.`);
	const reason = (output?.error?.summary || stderr || String(shortMessage)).trim().split("\n")[0]?.replace(/\.$/, "");
	const message = `npm could not ${purpose}: ${reason}.`;
	const refusal = output?.error?.code ?? "";
	if (REFUSALS.test(String(refusal))) throw new NpmRefusal(String(refusal), message);
	// A number is git's exit code.
	if (typeof refusal === "number") {
		const what = elsewhere.join(", ") || "a repository that a dependency needs";
		throw new CheckError(
			`npm could not ${purpose}, because git could not fetch ${what}. Check that it exists and that you can clone it.`,
		);
	}
	const others = elsewhere.length > 0 ? `. So must ${elsewhere.join(", ")}` : "";
	throw new CheckError(`${message} Check that the registry can be reached: npm ping${others}`);
}

interface Npm {
	readonly major: number;
	readonly folder: string;
}

/** By the value of PATH. */
const found = new Map<string | undefined, Promise<Npm | undefined>>();

async function askNpm(): Promise<Npm | undefined> {
	const { execa } = await import("execa");
	const { stdout = "" } = await execa("npm", ["--help"], { ...quietly(), cwd: tmpdir() });
	// Its help ends with both, also behind the shim of a version manager.
	const [, major, folder] = /^npm@(\d+)\S* (.+?)\r?$/m.exec(stdout) ?? [];
	return folder ? { major: Number(major), folder } : undefined;
}

/** The npm on the PATH, if there is one. */
export function findNpm(): Promise<Npm | undefined> {
	const npm = found.get(process.env.PATH) ?? askNpm();
	found.set(process.env.PATH, npm);
	return npm;
}

/** From version 12 on, npm fetches only from registries, and skips the install scripts of what it fetches. */
export async function isNpm12OrLater(): Promise<boolean> {
	return ((await findNpm())?.major ?? 0) >= 12;
}
