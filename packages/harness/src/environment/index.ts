import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { createScopeSlot, processWide, type Scope } from "@pi-testkit/fs/internal";
import { createEnvProxy, keyOf, type Overlay } from "./proxy.ts";

const overlays = createScopeSlot<Overlay>("environment");
const proxies = processWide("environment-proxies", () => new WeakSet<object>());

/** Makes `process.env` answer by instance. Call it again after a test may have assigned to `process.env`. */
export function installEnvironment(): void {
	if (proxies.has(process.env)) return;
	process.env = createEnvProxy(process.env, overlays.current);
	proxies.add(process.env);
	// For `import { env } from "node:process"`. Only once: later, it could make a test's fake timers permanent.
	processWide("environment-exported", syncBuiltinESMExports);
}

function defaultsFor({ fs: { home, agentDir } }: Scope): Record<string, string> {
	return {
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

/** Gives the code in `scope` an environment of its own. In `env`, `undefined` unsets a variable. */
export function createEnvironment(scope: Scope, env: Record<string, string | undefined>): void {
	installEnvironment();
	const variables = Object.entries({ ...defaultsFor(scope), ...env });
	overlays.set(scope, new Map(variables.map(([name, value]) => [keyOf(name), value?.toString()])));
}
