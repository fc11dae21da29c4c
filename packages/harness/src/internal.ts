/** What the checker and the entry points need beyond the public API. Importing this patches nothing. */
export { loadHostModules } from "./host/internals.ts";
export { type Host, loadHost } from "./host/load.ts";
export { type InstalledPackage, locatePackage, locatePi, OLDEST_PI, PI_PACKAGE } from "./host/locate.ts";
export { installIsolation } from "./isolation.ts";
export { type Instance, startFakePi } from "./start.ts";
