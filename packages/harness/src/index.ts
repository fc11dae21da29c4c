export type { PromptOptions, Run, ToolResult } from "./actions/types.ts";
export { createFakePi } from "./create-fake-pi.ts";
export type { EventName, EventOf, FirePayload, FireResult } from "./events/types.ts";
export type { FakePi } from "./fake-pi.ts";
export { type FaultCode, PiTestError } from "./faults/error.ts";
export { modelError, say, together, toolCall } from "./model/steps.ts";
export type { ModelReply, ModelRequest, Step } from "./model/types.ts";
export type { FakePiOptions } from "./options.ts";
export type { UiCall } from "./ui/types.ts";
