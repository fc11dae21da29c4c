export { describeFileFault, type FileFault } from "./core/faults.ts";
export { type AnyFunction, type Around, callPatched, patch } from "./core/patch.ts";
export { isWithin, withForwardSlashes } from "./core/platform.ts";
export { processWide } from "./core/process-wide.ts";
export * from "./core/scope.ts";
export { ALIAS_HOME, markStarted } from "./core/workspaces.ts";
export { assertFsIsolation, installFsIsolation } from "./isolation/install.ts";
export { isInMemory } from "./isolation/route.ts";
export { resolveIn } from "./workspace/paths.ts";
