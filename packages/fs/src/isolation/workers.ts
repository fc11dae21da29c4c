/** A worker thread has its own copy of Node's modules, with none of the patches. It gets the few that it needs. */
import os from "node:os";
import { join } from "node:path";
import threads from "node:worker_threads";
import { patch } from "../core/patch.ts";
import { isWithin } from "../core/platform.ts";
import { currentScope } from "../core/scope.ts";
import { ALIAS_HOME } from "../core/workspaces.ts";
import { machine } from "./machine.ts";
import { SIGNATURES } from "./signatures.ts";

interface WorkerSetup {
	readonly home: string;
	readonly cwd: string;
	readonly nodeOptions: string | undefined;
	/** Folders, each with the one that stands in for it. */
	readonly redirects: readonly (readonly [from: string, to: string])[];
	/** For each call of `node:fs`, which of its leading arguments are paths. */
	readonly calls: readonly (readonly [name: string, arePaths: boolean[]])[];
}

/** Runs in the worker, before its own code. It is sent there as text, so it can use nothing else of the kit. */
function setUpWorker({ home, cwd, nodeOptions, redirects, calls }: WorkerSetup): void {
	const fs = process.getBuiltinModule("node:fs");
	const path = process.getBuiltinModule("node:path");
	const os = process.getBuiltinModule("node:os");
	const { fileURLToPath } = process.getBuiltinModule("node:url");
	if (nodeOptions === undefined) delete process.env.NODE_OPTIONS;
	else process.env.NODE_OPTIONS = nodeOptions;

	function move(argument: unknown): unknown {
		const given =
			argument instanceof URL ? fileURLToPath(argument) : Buffer.isBuffer(argument) ? String(argument) : argument;
		if (typeof given !== "string" || given === "") return argument;
		const written = path.isAbsolute(given) ? given : cwd + path.sep + given;
		const absolute = process.platform === "win32" ? path.normalize(written) : written;
		const [from = "", to = ""] =
			redirects.find(([folder]) => (absolute + path.sep).startsWith(folder + path.sep)) ?? [];
		return to + absolute.slice(from.length);
	}
	function wrap(owner: object, name: string, apply: NonNullable<ProxyHandler<() => unknown>["apply"]>): void {
		if (Reflect.get(owner, name)) Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
	}
	wrap(process, "cwd", () => cwd);
	wrap(os, "homedir", () => home);
	wrap(os, "userInfo", (real, self, args) => ({ ...Reflect.apply(real, self, args), homedir: home }));
	for (const [name, arePaths] of calls) {
		for (const [owner, form] of [
			[fs, name],
			[fs, `${name}Sync`],
			[fs.promises, name],
		] as const) {
			wrap(owner, form, (real, self, args) =>
				Reflect.apply(
					real,
					self,
					args.map((value, index) => (arePaths[index] ? move(value) : value)),
				),
			);
		}
	}
	process.getBuiltinModule("node:module").syncBuiltinESMExports();
}

function setupFor(home: string, nodeOptions: string | undefined): WorkerSetup {
	const { privateFolders, project } = machine();
	const hidden = privateFolders.filter(({ real }) => !isWithin(real, project));
	return {
		home: os.homedir(),
		cwd: process.cwd(),
		nodeOptions,
		redirects: [[ALIAS_HOME, home], ...hidden.map(({ real, inHome }) => [real, join(home, inHome)] as const)],
		calls: Object.entries(SIGNATURES).map(([name, parameters]) => [name, parameters.map(Boolean)]),
	};
}

/** What must stay first in a script. */
const SCRIPT_START = /^(?:#!.*\n)?(?:\s*(["'])use strict\1)?/;

/** Changes the arguments of `new Worker`, so that some source runs before the worker's own code. */
export function withPrelude(
	[script, given]: unknown[],
	sourceFor: (env: NodeJS.ProcessEnv) => string,
): [unknown, threads.WorkerOptions] {
	const options = (given ?? {}) as threads.WorkerOptions;
	// Left to itself, Node copies or shares the process's real environment.
	const env = { ...(typeof options.env === "object" && options.env ? options.env : process.env) };
	const source = sourceFor(env);
	// Node skips `--import` for a script that is given as text.
	if (options.eval && typeof script === "string")
		return [script.replace(SCRIPT_START, (start) => `${start};eval(${JSON.stringify(source)});`), { ...options, env }];
	// Not through `execArgv`, which refuses some of the options that a worker would otherwise inherit.
	env.NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(source)} ${env.NODE_OPTIONS ?? ""}`;
	return [script, { ...options, env }];
}

export function patchWorkers(): void {
	patch(threads as object, "Worker", "workspace", (real, args) => {
		const scope = currentScope();
		if (!scope) return real(...args);
		const setup = (env: NodeJS.ProcessEnv): string => JSON.stringify(setupFor(scope.fs.home, env.NODE_OPTIONS));
		return real(...withPrelude(args, (env) => `(${setUpWorker})(${setup(env)})`));
	});
}
