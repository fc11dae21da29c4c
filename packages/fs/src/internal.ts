export { assertFsIsolation, installFsIsolation } from "./isolation/install.ts";
export { isInMemory } from "./isolation/route.ts";
export { needsDisk } from "./isolation/write-guard.ts";
export { type AnyFunction, type Around, callPatched, patch } from "./patch.ts";
export { isWithin, withForwardSlashes } from "./platform.ts";
export { processWide } from "./process-wide.ts";
export * from "./scope.ts";
export { resolveIn } from "./workspace/paths.ts";
export { ALIAS_HOME, markStarted } from "./workspace/registry.ts";
