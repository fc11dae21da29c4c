import { modelError, say, toolCall } from "@pi-testkit/harness";
import { describe, expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture } from "../src/paths.ts";
import { MODES, prompt } from "../src/scenario.ts";
import { eventsOf, userTexts } from "./support.ts";

const extensions = [fixture("tools")];
const abortAfter = (after: string) => ({ after, actions: [{ do: "abort" }] });
const stopReasons = (real) => eventsOf(real, "turn_end").map(({ message }) => message.stopReason);

describe.each(MODES)("in %s mode", (mode) => {
	test("handlers and a command throw, and Pi carries on", async () => {
		const real = await agree({
			mode,
			extensions: [fixture("thrower")],
			allowFaults: ["handler-error"],
			actions: [prompt("/throw"), prompt("Hello", say("Hi."))],
		});
		expect(real.errors).toEqual(["session_start", "a command", "input", "context"].map((at) => `Thrown in ${at}.`));
	});

	test("Pi retries one error of the model's, and not another", async () => {
		const real = await agree({
			mode,
			settings: { retry: { baseDelayMs: 1 } },
			actions: [prompt("One", modelError("overloaded"), say("1")), prompt("Two", modelError("Bad request"))],
		});
		expect(stopReasons(real)).toEqual(["error", "stop", "error"]);
	});
});

test("the user aborts a request", async () => {
	const real = await agree({
		actions: [
			{ ...prompt("Think", "hang"), meanwhile: abortAfter("after_provider_response") },
			prompt("Now?", say("Yes.")),
		],
	});
	expect(stopReasons(real)).toEqual(["aborted", "stop"]);
});

test("the user aborts a tool", async () => {
	const real = await agree({
		extensions,
		actions: [{ ...prompt("Wait", toolCall("wait")), meanwhile: abortAfter("tool_execution_update") }],
	});
	expect(real.toolResults).toMatchObject([{ isError: true, updates: [{ details: { text: "waiting" } }] }]);
});

test.each([
	["steer", [say("Turning.")]],
	["followUp", [say("Waited."), say("Turning.")]],
])("the user sends a %s message during a run", async (streamingBehavior, replies) => {
	const meanwhile = {
		after: "tool_execution_update",
		actions: [{ ...prompt("Turn"), options: { streamingBehavior } }],
	};
	const real = await agree({ extensions, actions: [{ ...prompt("Wait", toolCall("wait"), ...replies), meanwhile }] });
	expect(userTexts(real.requests.at(-1))).toEqual(["Wait", "Turn"]);
});
