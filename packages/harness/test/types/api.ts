/** Never run: test/types.test.ts gives it to the type checker. */
import type { ExtensionAPI, ExtensionContext, ExtensionEvent } from "@earendil-works/pi-coding-agent";
import { expectTypeOf } from "vitest";
import { createFakePi, type EventName, toolCall } from "../../src/index.ts";
import { DEFAULTS } from "../../src/pi/events/defaults.ts";

const { api, ctx, fire, ui, callTool, render } = await createFakePi();

api satisfies ExtensionAPI;
ctx satisfies ExtensionContext;

// The names are Pi's, and the kit's table of them doesn't compile with one missing.
expectTypeOf<EventName>().toEqualTypeOf<ExtensionEvent["type"]>();
const { agent_end: _, ...withoutOne } = DEFAULTS;
// @ts-expect-error
withoutOne satisfies typeof DEFAULTS;

// @ts-expect-error: no such event
await fire("session_switch");
// @ts-expect-error: not one of the reasons
await fire("session_start", { reason: "boot" });
// @ts-expect-error: a field of another event
await fire("turn_start", { text: "hi" });
// @ts-expect-error: an event without fields
await fire("agent_start", { text: "hi" });
// @ts-expect-error: the text is needed
await fire("input");
// @ts-expect-error: write takes a path
await fire("tool_call", { toolName: "write", input: { file_path: "a", content: "" } });
// @ts-expect-error: write takes a path
await fire("tool_result", { toolName: "write", input: { file_path: "a" } });
// @ts-expect-error: a prompt or a message
await fire("before_agent_start", { prompt: "", message: { customType: "a", content: "" } });
// @ts-expect-error: no hand-made ctx
await fire("agent_start", {}, ctx);
// @ts-expect-error: confirm takes a boolean
ui.answer("confirm", "yes");

await fire("session_start");
await fire("session_before_compact", { preparation: { tokensBefore: 5 } });
await fire("tool_call", { toolName: "mine", input: { anything: 1 } });

// An interface has no index signature.
interface Query {
	sql: string;
}
declare const query: Query;
toolCall("query", query);
await callTool("query", query);
await fire("tool_call", { toolName: "query", input: query });
await render.toolCall("query", query);
await render.toolResult("query", { input: query });
// @ts-expect-error: arguments are an object
await callTool("query", "select 1");

const call = await fire("tool_call", { toolName: "bash", input: { command: "ls" } });
expectTypeOf(call.blocked).toBeBoolean();
expectTypeOf(call.input.command).toBeString();
expectTypeOf((await fire("tool_result", { toolName: "read", input: { path: "a" }, content: "" })).text).toBeString();
expectTypeOf((await fire("input", { text: "" })).action).toEqualTypeOf<"continue" | "transform" | "handled">();
expectTypeOf((await fire("before_agent_start", { prompt: "" })).systemPrompt).toBeString();
expectTypeOf((await fire("session_before_switch")).cancel).toEqualTypeOf<boolean | undefined>();
expectTypeOf(await fire("agent_end")).toBeUndefined();
