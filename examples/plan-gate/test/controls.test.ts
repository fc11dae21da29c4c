import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import planGate from "../src/index.ts";

const ARMED = { "plan-gate": "plan gate: armed" };

test("/plan on arms it and tells the model, until /plan off", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });

	await pi.command("/plan on");
	expect(pi.ui.status).toEqual(ARMED);
	expect((await pi.prompt("Hi", [say("Hello")])).requests[0]?.systemPrompt).toContain("<plan_gate>");

	await pi.command("/plan off");
	expect(pi.ui.status).toEqual({});
	expect((await pi.prompt("Hi", [say("Hello")])).requests[0]?.systemPrompt).not.toContain("<plan_gate>");
});

test("the model is told although another extension replaces the system prompt", async ({ createPi }) => {
	const pirate = (api: ExtensionAPI) => void api.on("before_agent_start", () => ({ systemPrompt: "Arr." }));
	const pi = await createPi({ extensions: [pirate, planGate], flags: { plan: true } });

	const { systemPrompt } = await pi.fire("before_agent_start", { prompt: "Hi" });

	expect(systemPrompt).toMatch(/^Arr\.\n\nThe plan gate is armed/);
});

test("the bare command and the shortcut each switch it", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });

	await pi.command("/plan");
	expect(pi.ui.status).toEqual(ARMED);

	await pi.shortcut("ctrl+alt+p");
	expect(pi.ui.status).toEqual({});
});

test("/plan status and a mistyped word change nothing", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate], flags: { plan: true } });

	await pi.command("/plan status");
	await pi.command("/plan of");

	expect(pi).toHaveNotified("Plan gate is armed");
	expect(pi).toHaveNotified(/^\/plan has no "of"\..*\/plan on .*\/plan off .*\/plan status /s);
	expect(pi.ui.status).toEqual(ARMED);
});

test("completes its arguments", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });

	expect(await pi.completions("/plan o")).toMatchObject([{ value: "on" }, { value: "off" }]);
});

test("a whole word runs at the first Enter", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate], terminal: true });

	await pi.terminal.type("/plan on\n");

	expect(await pi.completions("/plan on")).toEqual([]);
	expect(pi.ui.status).toEqual(ARMED);
});

test.for([
	["plan: fix the build", { action: "transform", text: "fix the build" }, ARMED],
	["Plan:\nfix the build", { action: "transform", text: "fix the build" }, ARMED],
	["plan:", { action: "handled" }, ARMED],
	["my plan: fix the build", { action: "continue" }, {}],
] as const)("the prompt %j", async ([text, result, status], { createPi }) => {
	const pi = await createPi({ extensions: [planGate] });

	expect(await pi.fire("input", { text })).toMatchObject(result);
	expect(pi.ui.status).toEqual(status);
});

test("the prefix keeps a prompt's images", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });
	const images = [{ type: "image" as const, mimeType: "image/png", data: "AAAA" }];

	expect(await pi.fire("input", { text: "plan:", images })).toEqual({ action: "transform", text: "", images });
});
