import { say, together, toolCall } from "@pi-testkit/harness";
import { describe, expect, test } from "vitest";
import { agree } from "../src/agree.ts";
import { fixture, piExample } from "../src/paths.ts";
import { MODES, prompt } from "../src/scenario.ts";
import { eventsOf, userTexts } from "./support.ts";

const write = (path: string) => toolCall("write", { path, content: "new" });

describe.each(MODES)("in %s mode", (mode) => {
	test("a handler blocks a call", async () => {
		const real = await agree({
			mode,
			extensions: [piExample("protected-paths.ts")],
			actions: [prompt("Write both", write(".env"), write("a.txt"), say("Only one of the two could be written."))],
		});
		expect(real.toolResults).toMatchObject([{ blocked: true }, { blocked: false }]);
	});

	test("handlers patch the prompt, a call, its result and the reply, in the order loaded", async () => {
		const real = await agree({
			mode,
			extensions: [piExample("input-transform.ts"), fixture("patcher")],
			actions: [prompt("?quick write", write("a.txt"), say("Done."))],
		});
		expect(userTexts(real.requests[0])[0]).toMatch(/^Respond briefly.* \[patcher\]$/);
		expect(real.toolResults).toMatchObject([{ input: { path: "moved.txt" }, details: { checked: true } }]);
		expect(real.files["work/project/moved.txt"]).toBe("new");
	});

	test("parallel calls end out of order", async () => {
		const real = await agree({
			mode,
			extensions: [fixture("tools")],
			actions: [prompt("Race", together(say("Go."), toolCall("tortoise"), toolCall("hare")), say("Over."))],
		});
		expect(eventsOf(real, "tool_execution_end")).toMatchObject([{ toolName: "hare" }, { toolName: "tortoise" }]);
		expect(real.toolResults).toMatchObject([{ text: "second" }, { text: "first" }]);
	});
});

test("the built-in tools read, edit and list files", async () => {
	const real = await agree({
		tools: ["read", "edit", "ls"],
		files: { "src/naïve name.txt": "\uFEFFone\r\ntwo\r\n" },
		actions: [
			prompt(
				"Edit it",
				toolCall("ls", { path: "src" }),
				toolCall("edit", { path: "src/naïve name.txt", edits: [{ oldText: "two", newText: "二" }] }),
				toolCall("read", { path: "src/naïve name.txt" }),
				toolCall("read", { path: "missing.txt" }),
				toolCall("read", { path: "src" }),
				say("Done."),
			),
		],
	});
	expect(real.toolResults.map(({ isError }) => isError)).toEqual([false, false, false, true, true]);
	expect(real.files["work/project/src/naïve name.txt"]).toBe("\uFEFFone\r\n二\r\n");
});

test("a scripted program is to Pi what the real one is", async () => {
	const real = await agree({
		extensions: [piExample("inline-bash.ts")],
		programs: { "echo hello": { stdout: "hello\n" }, "exit 3": { code: 3 } },
		actions: [prompt("Say !{echo hello}", toolCall("bash", { command: "exit 3" }), say("It failed."))],
	});
	expect(userTexts(real.requests[0])).toEqual(["Say hello"]);
	expect(real.toolResults).toMatchObject([{ isError: true, text: expect.stringContaining("code 3") }]);
});

test("calls that are unknown, invalid or fail become results", async () => {
	const real = await agree({
		extensions: [fixture("tools")],
		actions: [prompt("Try", toolCall("nope"), toolCall("read", { file: 1 }), toolCall("fail"), say("No luck."))],
	});
	expect(real.toolResults).toMatchObject(Array(3).fill({ isError: true, blocked: false }));
});

test("tools are registered after start-up", async () => {
	const real = await agree({
		extensions: [piExample("dynamic-tools.ts")],
		actions: [prompt("/add-echo-tool shout"), prompt("Shout", toolCall("shout", { message: "hi" }), say("Done."))],
	});
	expect(real.toolResults).toMatchObject([{ text: "[shout] hi" }]);
});

test("a built-in extension's tool calls another tool, which a handler blocks", async () => {
	const code = 'await tools.write({ path: ".env", content: "" });';
	const real = await agree({
		extensions: [piExample("protected-paths.ts")],
		tools: ["codemode", "write"],
		actions: [prompt("Script it", toolCall("codemode", { code }), say("Refused."))],
	});
	expect(eventsOf(real, "tool_call")).toMatchObject([{ toolName: "codemode" }, { toolName: "write" }]);
	expect(real.toolResults).toMatchObject([{ text: expect.stringContaining("is protected") }]);
});

test("a tool ends the run", async () => {
	const answer = toolCall("structured_output", { headline: "Fine", summary: "All is well.", actionItems: [] });
	const real = await agree({ extensions: [piExample("structured-output.ts")], actions: [prompt("Sum up", answer)] });
	expect(real.requests).toHaveLength(1);
});
