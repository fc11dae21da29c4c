import { isSystemVariable } from "@pi-testkit/fs/platform";
import { cacheFolder } from "../system/cache.ts";
import type { Scratch } from "../system/cleanup.ts";

/** The environment of the process that runs Pi. Its home and temp folder go when `scratch` does. */
export function throwAwayEnvironment(scratch: Scratch): NodeJS.ProcessEnv {
	const home = scratch.folder("home");
	return {
		...Object.fromEntries(Object.entries(process.env).filter(([name]) => isSystemVariable(name))),
		HOME: home,
		USERPROFILE: home,
		TMPDIR: scratch.root,
		TMP: scratch.root,
		TEMP: scratch.root,
		TERM: "xterm-256color",
		PI_OFFLINE: "1",
		NODE_COMPILE_CACHE: cacheFolder("compiled"),
	};
}
