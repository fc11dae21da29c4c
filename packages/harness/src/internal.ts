/** What the checker and the entry points need beyond the public API. Importing this patches nothing. */

export type { Clock, StoppedClock } from "./core/clock.ts";
export { faultOf } from "./core/fault-log.ts";
export { FAULT_CODES } from "./core/faults/error.ts";
export type { Callback, Drawn, Fault, LoadFailure, RunningCallback } from "./core/faults/fault.ts";
export { describeCallback, describeDrawn } from "./core/faults/wording.ts";
export { KitError } from "./core/kit-error.ts";
export { currentExtension } from "./core/origin/extension.ts";
export { callersOf, type Frame, framesOf, ownFrame, packageOf } from "./core/origin/stack.ts";
export { endsWithin, nextTurn } from "./core/timing.ts";
export { contains, show } from "./core/values/text.ts";
export { mapHostImports } from "./pi/extensions/host-imports.ts";
export { isKitExtension } from "./pi/extensions/loading.ts";
export { loadHostModules } from "./pi/host/internals.ts";
export { type Host, loadHost, takesShortCuts } from "./pi/host/load.ts";
export { locatePackage, locatePi, OLDEST_PI, PI_PACKAGE } from "./pi/host/locate.ts";
export { readImportMap } from "./pi/host/pi-files.ts";
export { inputOfPress } from "./pi/terminal/keys.ts";
export { printAction } from "./testing/actions/index.ts";
export { createSupervised, project } from "./testing/create.ts";
export { type Inspected, type Inspector, inspectPi } from "./testing/inspect.ts";
export { checkOptions } from "./testing/options.ts";
export type { Supervised } from "./testing/start.ts";
export { traceOf } from "./testing/trace.ts";
export { declaredVariables } from "./world/environment/variables.ts";
export { installIsolation } from "./world/index.ts";
export { joinWords, programName, shellLine } from "./world/processes/command-line.ts";
export { isCallOf } from "./world/processes/rules.ts";
