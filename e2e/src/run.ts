import { execFile } from "node:child_process";
import { delimiter, resolve } from "node:path";

export const REPOSITORY = resolve(import.meta.dirname, "../..");

// What npx, pnpm and vitest set for their own children. With it, a project could use what only the checkout has.
const INHERITED =
	/^(NODE_PATH|NODE_ENV|INIT_CWD|VITEST.*|PNPM_(SCRIPT|PACKAGE).*|pnpm_config_verify_deps_before_run|npm_(?!config_).*|npm_config_(package|call|yes|local_prefix|user_agent))$/;

/** The environment of a person's own shell. */
export function userEnv(overrides: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
	const kept = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
	const path = process.env.PATH?.split(delimiter).filter((folder) => !resolve(folder).startsWith(`${REPOSITORY}/`));
	return {
		...Object.fromEntries(kept),
		PATH: path?.join(delimiter),
		NO_COLOR: "1",
		PI_OFFLINE: "1",
		TURBO_TELEMETRY_DISABLED: "1",
		npm_config_audit: "false",
		npm_config_fund: "false",
		npm_config_prefer_offline: "true",
		...overrides,
	};
}

/** Runs a program with no input and resolves to what it printed. If it fails, the error has all its output. */
export function run(
	cwd: string,
	[program, ...args]: readonly [string, ...string[]],
	env?: NodeJS.ProcessEnv,
): Promise<{ stdout: string; stderr: string }> {
	return new Promise((succeed, fail) => {
		const options = { cwd, env: userEnv(env), maxBuffer: Number.POSITIVE_INFINITY };
		execFile(program, args, options, (error, stdout, stderr) => {
			if (error) fail(new Error(`In ${cwd}: ${error.message}\n${stdout}`, { cause: { stdout, stderr } }));
			else succeed({ stdout, stderr });
		}).stdin?.end();
	});
}

/** All that a program printed, which must fail. */
export const failureOf = (running: Promise<unknown>): Promise<string> =>
	running.then(
		() => Promise.reject(new Error("It exited with 0.")),
		(error) => (error.cause ? error.message : Promise.reject(error)),
	);
