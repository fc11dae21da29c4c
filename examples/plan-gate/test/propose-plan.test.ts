import { modelError, say, together, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import planGate from "../src/index.ts";

const armed = { extensions: [planGate], flags: { plan: true } };
const propose = toolCall("propose_plan", { steps: ["Write a.txt", "Check\nit\x1b[8m"] });
const write = toolCall("write", { path: "a.txt", content: "new" });

test("an approval lifts the gate for that run, and no longer", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("confirm", true, { title: "Approve this plan?" });

	await pi.prompt("Do it", [
		together(propose, write),
		() => {
			expect(pi.ui.status["plan-gate"]).toBe("plan gate: approved for this run");
			return say("Done.");
		},
	]);

	expect(pi.ui.calls.find(({ method }) => method === "confirm")?.args[1]).toBe("1. Write a.txt\n2. Check it\\u{1b}[8m");
	expect(pi.fs.read("a.txt")).toBe("new");
	pi.ui.answer("confirm", false, { title: "Allow bash?" });
	expect(await pi.callTool("bash", { command: "rm a.txt" })).toBeBlocked();
});

test("a long plan is shown in parts that fit a small screen", async ({ createPi }) => {
	const pi = await createPi({ ...armed, terminal: { columns: 80, rows: 24 } });
	const steps = Array.from({ length: 12 }, (_, index) => `Change file ${index + 1}`);
	pi.model.reply(toolCall("propose_plan", { steps }), say("Done."));
	await pi.terminal.type("Go");

	await pi.terminal.press("enter");
	await pi.terminal.waitFor(/part 1 of 2\. Read on\?\s+1\. [\s\S]+10\. Change file 10\s+→ Yes/);
	await pi.terminal.press("enter");
	await pi.terminal.waitFor(/Approve this plan\?\s+11\. [\s\S]+12\. Change file 12\s+→ Yes/);
	expect(pi.ui.status["plan-gate"]).toBe("plan gate: armed");
	await pi.terminal.press("enter");

	await pi.terminal.waitFor(/The user approved the plan[\s\S]+Done\./);
});

test("an approval lasts through a retry", async ({ createPi }) => {
	const pi = await createPi({ ...armed, settings: { retry: { enabled: true, baseDelayMs: 1 } } });
	pi.ui.answer("confirm", true);

	await pi.prompt("Do it", [propose, modelError("overloaded"), write, say("Done.")]);

	expect(pi.fs.read("a.txt")).toBe("new");
});

test("an approval ends with a run that is aborted", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("confirm", true);

	await pi.prompt("Do it", [
		propose,
		() => {
			pi.ctx.abort();
			return say("Starting.");
		},
	]);

	expect(pi.ui.status["plan-gate"]).toBe("plan gate: armed");
});

test("/plan on withdraws an approval in the middle of a run", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("confirm", true, { title: "Approve" });
	pi.ui.answer("confirm", false, { title: "Allow write?" });

	const withdrawThenWrite = () => pi.command("/plan on").then(() => write);
	const run = await pi.prompt("Do it", [propose, withdrawThenWrite, say("Stopped.")]);

	expect(run.toolResults[1]).toBeBlocked();
});

test("declining a second plan withdraws the first", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("confirm", true, { title: "Approve" });
	pi.ui.answer("confirm", false, { title: "Approve" });
	pi.ui.answer("confirm", false, { title: "Allow write?" });

	const run = await pi.prompt("Do it", [propose, propose, write, say("Stopped.")]);

	expect(run.toolResults[1]?.text).toContain("did not approve");
	expect(run.toolResults[2]).toBeBlocked();
});

test.for([
	["off", { extensions: [planGate] }],
	["unattended", { ...armed, mode: "print" }],
] as const)("asks nobody when it is %s", async ([outcome, options], { createPi }) => {
	const pi = await createPi(options);

	expect((await pi.callTool("propose_plan", { steps: ["Write a.txt"] })).details).toEqual({ outcome });
});

test("a plan with no steps is refused", async ({ createPi }) => {
	const pi = await createPi(armed);

	expect(await pi.callTool("propose_plan", { steps: [] })).toMatchObject({ isError: true });
});
