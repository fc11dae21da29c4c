/** Finding and importing Pi, for code that has no use for the rest of the harness and no time to import it. */
export { loadHostModules } from "./pi/host/internals.ts";
export { type Host, loadHost } from "./pi/host/load.ts";
export { locatePi, OLDEST_PI, PI_PACKAGE } from "./pi/host/locate.ts";
export { readImportMap } from "./pi/host/pi-files.ts";
