/** What the checker and the entry points need beyond the public API. Importing this patches nothing. */

export { contains } from "./content.ts";
export { currentExtension } from "./extensions/names.ts";
export { show } from "./faults/wording.ts";
export { loadHostModules, readImportMap } from "./host/internals.ts";
export { type Host, loadHost } from "./host/load.ts";
export { locatePackage, locatePi, OLDEST_PI, PI_PACKAGE } from "./host/locate.ts";
export { installIsolation } from "./isolation.ts";
export { framesOf } from "./leaks/origin.ts";
export { isCallOf } from "./processes/rules.ts";
export { traces } from "./recording/trace.ts";
export { type Instance, startFakePi } from "./start.ts";
export type { World } from "./world.ts";
