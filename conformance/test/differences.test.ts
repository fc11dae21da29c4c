/** Where the kit differs from the command on purpose. docs/compatibility.md gives the reasons. */
import { say, toolCall } from "@pi-testkit/harness";
import { expect, test } from "vitest";
import { runCommand } from "../src/command/run.ts";
import { runKit } from "../src/kit/run.ts";
import { fixture, piExample } from "../src/paths.ts";
import { prompt } from "../src/scenario.ts";
import { compare } from "../src/transcript/compare.ts";

const hello = prompt("Hello", say("Hi."));
const installed = (source: string) => ({ "~/.pi/agent/extensions/one.ts": source });

async function runBoth(scenario) {
	const [real, kit] = [(await runCommand(scenario)).transcript, await runKit(scenario, "disk")];
	return { real, kit, paths: compare(real, kit, scenario, "disk").map(({ path }) => path) };
}

test("without builtins, only the notes on their inactive tools are missing", async () => {
	const { paths } = await runBoth({ builtins: false, actions: [hello] });
	expect(paths).not.toEqual([]);
	for (const path of paths)
		expect(path).toMatch(/systemPromptOptions\.tool(Snippets|Guidelines)\.(codemode|tool_search)$/);
});

test("a tool_call handler that throws blocks the call in both, and only the kit reports it", async () => {
	const { real, kit, paths } = await runBoth({
		extensions: [fixture("thrower")],
		allowFaults: ["handler-error"],
		actions: [prompt("Read", toolCall("read", { path: "a.txt" }), say("Refused."))],
	});
	expect(real.toolResults).toMatchObject([{ blocked: true }]);
	expect(kit.errors.filter((error) => !real.errors.includes(error))).toEqual(["Thrown in tool_call."]);
	for (const path of paths) expect(path).toMatch(/^errors\./);
});

test.each([
	["an extension that doesn't load", { files: installed('throw new Error("No.");') }, "load-failed"],
	[
		"two tools of one name",
		{
			extensions: [piExample("hello.ts")],
			files: installed('export default (pi) => pi.registerTool({ name: "hello", parameters: {} });'),
		},
		"load-failed",
	],
	["an unknown flag", { extensions: [piExample("hello.ts")], flags: { nope: true } }, "not-found"],
])("for %s, the command exits and the kit rejects", async (_name, given, code) => {
	const scenario = { ...given, mode: "print", actions: [hello] };
	await expect(runCommand(scenario)).rejects.toThrow(/exited with 1.*(Failed to load extension|Unknown option)/s);
	await expect(runKit(scenario, "memory")).rejects.toMatchObject({ code });
});

test.each([
	["doesn't wait for it", "", ""],
	["only waits for Pi to be idle", "await ctx.waitForIdle();", ""],
	["waits for it", 'await new Promise((resolve) => pi.on("agent_settled", () => resolve()));', "So."],
])("in print mode the kit has a fault just where the run is lost, for a command that %s", async (_, wait, printed) => {
	const scenario = {
		mode: "print",
		files: installed(`export default (pi) => pi.registerCommand("ask", { async handler(text, ctx) {
			pi.sendUserMessage(text); ${wait} } });`),
		actions: [prompt("/ask Why?", say("So."))],
	};
	expect((await runCommand(scenario)).transcript.printed).toBe(printed);
	const outcome = await runKit(scenario, "memory").catch((fault) => fault);
	expect(outcome).toMatchObject(printed ? { printed } : { code: "run-dropped" });
});

test("for a dialog that start-up awaits in RPC mode, the command exits and the kit rejects", async () => {
	const scenario = {
		files: installed(
			'export default (pi) => pi.on("session_start", async (_, { ui }) => void (await ui.confirm("Ready?", "")));',
		),
		answers: [{ kind: "confirm", value: true }],
		actions: [],
	};
	await expect(runCommand(scenario)).rejects.toThrow(/exited/);
	await expect(runKit(scenario, "memory")).rejects.toMatchObject({ code: "hang" });
});
