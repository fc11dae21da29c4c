import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import {
	createScopeSlot,
	createTempFolder,
	isSystemVariable,
	patch,
	processWide,
	runInScope,
	runOutsideScope,
	type Scope,
} from "@pi-testkit/fs/internal";
import type { Fake, FakeDefinition } from "../../core/index.ts";
import { followLoader, LOADER_VARIABLES } from "../../core/origin/source-maps.ts";
import { type ArgvOptions, argvFor, argvs, execArgvs, patchArgv } from "./argv.ts";
import { createEnvProxy, isSetByTest, keyOf, type Overlay } from "./variables.ts";

const isWindows = process.platform === "win32";
const overlays = createScopeSlot<Overlay>("environment");
/** Each stand-in for `process.env`, with the real one behind it. */
const proxies = processWide("environment-proxies", () => new WeakMap<object, NodeJS.ProcessEnv>());

/** Node does these in native code, which refuses a proxy or goes round it to the real environment. */
function patchNativeUsers(): void {
	patch(os, "homedir", "environment", (real) => {
		return (overlays.current() && process.env[isWindows ? "USERPROFILE" : "HOME"]) ?? real();
	});
	patch(os, "tmpdir", "environment", (real) => {
		// On Windows, Node does read `process.env`.
		if (isWindows || !overlays.current()) return real();
		const { TMPDIR, TMP, TEMP } = process.env;
		return (TMPDIR || TMP || TEMP || "/tmp").replace(/(?<=.)\/$/, "");
	});
	patch(globalThis, "structuredClone", "environment", (real, args) =>
		proxies.has(args[0] as object) ? real({ ...(args[0] as object) }, args[1]) : real(...args),
	);
	patch(process, "loadEnvFile", "environment", (real, args) => {
		if (!overlays.current()) return real(...args);
		const variables = parseEnv(readFileSync((args[0] ?? ".env") as string, "utf8"));
		for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
	});
}

function install(): void {
	if (proxies.has(process.env)) return;
	const real = process.env;
	process.env = createEnvProxy(real, overlays.current);
	proxies.set(process.env, real);
	patchNativeUsers();
	patchArgv();
	followLoader();
	// For `import { env } from "node:process"`. Only once: later, it could make a test's fake timers permanent.
	processWide("environment-exported", syncBuiltinESMExports);
}

function defaultsFor(scope: Scope): Record<string, string> {
	const { home, agentDir } = scope.fs;
	return {
		PWD: runInScope(scope, () => process.cwd()),
		HOME: home,
		USERPROFILE: home,
		PI_CODING_AGENT_DIR: agentDir,
		XDG_CONFIG_HOME: join(home, ".config"),
		XDG_CACHE_HOME: join(home, ".cache"),
		XDG_DATA_HOME: join(home, ".local", "share"),
		XDG_STATE_HOME: join(home, ".local", "state"),
		...(isWindows && {
			APPDATA: join(home, "AppData", "Roaming"),
			LOCALAPPDATA: join(home, "AppData", "Local"),
		}),
		PI_OFFLINE: "1",
		// The `pi` command sets these three for itself.
		PI_SKIP_VERSION_CHECK: "1",
		PI_CODING_AGENT: "true",
		AI_AGENT: "pi",
		...LOADER_VARIABLES,
		TERM: "xterm-256color",
		COLORTERM: "truecolor",
	};
}

export interface EnvironmentOptions extends ArgvOptions {
	/** `undefined` unsets a variable. */
	env?: Readonly<Record<string, string | undefined>>;
}

export interface Environment extends Fake {
	/** Whether the test or an extension has set a variable that could be a key. */
	isCustomized(): boolean;
}

/** Gives each instance a `process.env`, a `process.argv` and a temp folder of its own. */
export const environment: FakeDefinition<Environment, EnvironmentOptions> = {
	install,
	create({ scope, secrets }, options) {
		argvs.set(scope, argvFor(options));
		execArgvs.set(scope, []);
		const temp = createTempFolder();
		const defaults: Overlay = new Map(Object.entries(defaultsFor(scope)));
		for (const name of ["TMPDIR", "TMP", "TEMP"]) defaults.set(name, temp.path);
		const overlay: Overlay = new Map(defaults);
		for (const [name, value] of Object.entries(options.env ?? {})) overlay.set(keyOf(name), value);
		overlays.set(scope, overlay);
		// The real variables too: a test may have passed one on under another name.
		secrets.watch(() => [Object.fromEntries(overlay), runOutsideScope(() => ({ ...process.env }))]);
		return {
			isCustomized: () =>
				[...overlay].some(([name, value]) => value !== defaults.get(name) && !isSystemVariable(name)) ||
				Object.entries(proxies.get(process.env) ?? process.env).some(([name, value]) => isSetByTest(name, value)),
			dispose: temp.dispose,
		};
	},
};
