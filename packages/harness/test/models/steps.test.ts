import { expect, test } from "vitest";
import { cutOff, httpError, modelError, say, together, toolCall } from "../../src/index.ts";
import { faultOf, start } from "../support.ts";
import { eventsOf, QUICK_RETRY, replies } from "./support.ts";

test("extras reach the session", async () => {
	const pi = await start();
	await pi.prompt("Hello", [
		toolCall("read", { path: "none" }, { id: "mine", thinking: "Hm" }),
		say("Hi", { usage: { input: 90, output: 5 }, stopReason: "length" }),
	]);
	expect(replies(pi)).toMatchObject([
		{ content: [{ thinking: "Hm" }, { id: "mine" }], stopReason: "toolUse" },
		{ usage: { input: 90, output: 5, cacheRead: 0, cacheWrite: 0, totalTokens: 95 }, stopReason: "length" },
	]);
});

test("Pi retries the scripted provider after a 503 and a cut stream, but not after a 401", async () => {
	const pi = await start({ settings: QUICK_RETRY, strict: true });
	const run = await pi.prompt("Hello", [httpError(503), cutOff(toolCall("read", { path: "a" })), say("Hi")]);
	expect(run).toMatchObject({ text: "Hi", toolResults: [] });
	expect((await pi.prompt("Again", [httpError(401)])).requests).toHaveLength(1);
});

test("the response has begun while a step waits, and is announced once", async () => {
	const pi = await start();
	const step = Promise.withResolvers();
	const run = pi.prompt("Hello", [() => step.promise, () => httpError(401)]);
	await expect.poll(() => eventsOf(pi, "after_provider_response")).toHaveLength(1);
	step.resolve(toolCall("read", { path: "none" }));
	await run;
	expect(eventsOf(pi, "after_provider_response")).toMatchObject([{ status: 200 }, { status: 401 }]);
});

test("systemMessages keeps what the folded prompt has lost", async () => {
	const moods = ["Be brief", "Be warm"];
	const mood = (pi) =>
		pi.on("before_agent_start", ({ systemPromptOptions }) => {
			systemPromptOptions.appendSystemPrompt = moods.shift();
		});
	const pi = await start({ extensions: [mood] });
	const [first] = (await pi.prompt("One", [say("1")])).requests;
	const [second] = (await pi.prompt("Two", [say("2")])).requests;
	expect(first.systemMessages).toEqual([first.systemPrompt]);
	expect(second.systemPrompt).not.toContain("Be brief");
	expect(second.systemMessages).toEqual([expect.stringContaining("Be brief"), expect.stringContaining("Be warm")]);
});

test("an unused step is printed as it was written", async () => {
	const pi = await start();
	const { message } = await faultOf(
		pi.prompt("Hello", [say("Hi"), httpError(429), cutOff(say("A", { thinking: "B" }))]),
	);
	expect(message).toContain(`httpError(429), cutOff(say("A", { thinking: 'B' }))`);
});

test("say can be mapped over texts", () => {
	expect(["a", "b"].map(say)).toEqual([say("a"), say("b")]);
});

test.each([
	[() => say("a", { id: "x" }), 'no option "id"'],
	[() => say("a", "b"), "takes {"],
	[() => say("a", { usage: { inputs: 1 } }), "whole numbers"],
	[() => toolCall("a", {}, { stopReason: "error" }), "modelError"],
	[() => httpError(200), "400 to 599"],
	[() => httpError(429, { json: {} }), "body, headers"],
	[() => cutOff(modelError("a")), "cutOff() takes"],
	[() => together(say("a"), httpError(500)), "httpError"],
])("a wrong step is refused (%#)", (make, words) => {
	expect(make).toThrow(words);
});
