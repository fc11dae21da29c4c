import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { createScopeSlot, createTempFolder, patch, processWide, runInScope, type Scope } from "@pi-testkit/fs/internal";
import type { Fake, FakeDefinition } from "../../core/index.ts";
import { type ArgvOptions, argvFor, argvs, execArgvs, patchArgv } from "./argv.ts";
import { patchFolders } from "./folders.ts";
import { createEnvProxy, keyOf, type Overlay } from "./proxy.ts";

const overlays = createScopeSlot<Overlay>("environment");
const proxies = processWide("environment-proxies", () => new WeakSet<object>());

/** Node does both in native code, which refuses a proxy or goes round it to the real environment. */
function patchNativeUsers(): void {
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
	process.env = createEnvProxy(process.env, overlays.current);
	proxies.add(process.env);
	patchNativeUsers();
	patchFolders();
	patchArgv();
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
		...(process.platform === "win32" && {
			APPDATA: join(home, "AppData", "Roaming"),
			LOCALAPPDATA: join(home, "AppData", "Local"),
		}),
		PI_OFFLINE: "1",
		// The `pi` command sets these three for itself.
		PI_SKIP_VERSION_CHECK: "1",
		PI_CODING_AGENT: "true",
		AI_AGENT: "pi",
		TERM: "xterm-256color",
		COLORTERM: "truecolor",
	};
}

export interface EnvironmentOptions extends ArgvOptions {
	/** `undefined` unsets a variable. */
	env?: Readonly<Record<string, string | undefined>>;
}

export interface Environment extends Fake {
	/** Whether the test or an extension has set a variable. */
	isCustomized(): boolean;
}

/** Gives each instance a `process.env` and a `process.argv` of its own, and under `strict` a temp folder. */
export const environment: FakeDefinition<Environment, EnvironmentOptions> = {
	install,
	create({ scope, strict }, options) {
		argvs.set(scope, argvFor(options));
		execArgvs.set(scope, []);
		const temp = strict ? createTempFolder() : undefined;
		const inTemp = temp && { TMPDIR: temp.path, TMP: temp.path, TEMP: temp.path };
		const defaults: Record<string, string> = { ...defaultsFor(scope), ...inTemp };
		const variables = Object.entries({ ...defaults, ...options.env });
		const overlay: Overlay = new Map(variables.map(([name, value]) => [keyOf(name), value?.toString()]));
		overlays.set(scope, overlay);
		return {
			isCustomized: () => [...overlay].some(([name, value]) => value !== defaults[name]),
			dispose: temp?.dispose,
		};
	},
};
