/** Checkpoints live in a repository of their own in Pi's agent folder: the vault. The user's repository is only read. */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { getAgentDir } from "@earendil-works/pi-coding-agent";
import type { ExecOptions, SessionScope } from "@pi-testkit/sdk";

/** Resolves to what git prints, and rejects with its complaint. */
export type Git = (args: string[], options?: { input?: string; index?: string }) => Promise<string>;

export interface Project {
	/** The top of the user's working tree. */
	root: string;
	vault: string;
	inRepository: Git;
	inVault: Git;
}

/** A checkpoint holds a file's bytes, whatever the project's .gitattributes say of line ends and filters. */
const ATTRIBUTES = "* -text -filter -ident -working-tree-encoding\n";

export const vaultsFolder = (): string => join(getAgentDir(), "checkpoints");

/** For `-z`. A file's name can hold any other character. */
export const splitPaths = (output: string): string[] => output.split("\0").slice(0, -1);
export const joinPaths = (paths: string[]): string => paths.map((path) => `${path}\0`).join("");

async function run(scope: SessionScope, args: string[], options: ExecOptions): Promise<string> {
	// A repository's config can name a program as its file monitor.
	const { code, stdout, stderr } = await scope.exec("git", ["-c", "core.fsmonitor=false", ...args], options);
	if (code !== 0) throw new Error(`git failed: ${stderr.trim().slice(0, 300) || `exit code ${code}`}`);
	return stdout;
}

/** Git in a vault, with none of the user's config, hooks or variables. */
export function vaultGit(scope: SessionScope, vault: string, options: ExecOptions): Git {
	const env = {
		...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_"))),
		GIT_DIR: vault,
		GIT_CONFIG_GLOBAL: join(vault, "no-config"),
		GIT_CONFIG_NOSYSTEM: "1",
	};
	return (args, { input, index } = {}) =>
		run(scope, ["-c", "user.name=Pi", "-c", "user.email=pi@localhost", ...args], {
			...options,
			input,
			env: { ...env, ...(index && { GIT_INDEX_FILE: index, GIT_WORK_TREE: options.cwd }) },
		});
}

/** The project that `cwd` is in. Its vault is made at the first call. */
export async function openProject(scope: SessionScope, cwd: string, limits: ExecOptions): Promise<Project> {
	const top = await run(scope, ["rev-parse", "--show-toplevel"], { ...limits, cwd });
	const root = resolve(cwd, top.replace(/\n$/, ""));
	const vault = join(vaultsFolder(), createHash("sha256").update(root).digest("hex").slice(0, 16));
	const inVault = vaultGit(scope, vault, { ...limits, cwd: root });

	const attributes = join(vault, "info", "attributes");
	if (!existsSync(attributes)) {
		mkdirSync(join(vault, "info"), { recursive: true, mode: 0o700 });
		await inVault(["init", "--bare", "--quiet", "--template="]);
		writeFileSync(attributes, ATTRIBUTES);
	}
	return { root, vault, inVault, inRepository: (args) => run(scope, args, { ...limits, cwd: root }) };
}
