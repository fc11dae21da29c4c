import { cacheFolder } from "../system/cache.ts";
import type { Scratch } from "../system/cleanup.ts";

/** All else is dropped, so no provider's key or CI token gets through under a name that nobody thought of. */
const KEPT = /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|WINDIR|SHELL|USER|LANG|LC_\w+|TZ|NODE_EXTRA_CA_CERTS)$/i;

/** The environment of the process that runs Pi. Its home and temp folder go when `scratch` does. */
export function throwAwayEnvironment(scratch: Scratch): NodeJS.ProcessEnv {
	const home = scratch.folder("home");
	return {
		...Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT.test(name))),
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
