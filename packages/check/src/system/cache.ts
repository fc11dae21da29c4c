import { join } from "node:path";
import envPaths from "env-paths";

/** A folder that outlives the check: `pi` for other versions of Pi, `compiled` and `jiti` for compiled code. */
export function cacheFolder(name: "pi" | "compiled" | "jiti"): string {
	return join(process.env.PI_TESTKIT_CACHE || envPaths("pi-testkit", { suffix: "" }).cache, name);
}
