import { modelError, say, together, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import planGate from "../src/index.ts";

const armed = { extensions: [planGate], flags: { plan: true } };
const propose = toolCall("propose_plan", { steps: ["Write a.txt", "Check\nit\x1b[8m"] });
const write = toolCall("write", { path: "a.txt", content: "new" });

test("an approval lifts the gate for that run, and no longer", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", "Yes", { title: "Approve this plan?" });

	await pi.prompt("Do it", [
		together(propose, write),
		() => {
			expect(pi.ui.status["plan-gate"]).toBe("plan gate: approved for this run");
			return say("Done.");
		},
	]);

	expect(pi.ui.calls.find(({ method }) => method === "select")?.args[0]).toBe(
		"Approve this plan?\n1. Write a.txt\n2. Check it\\u{1b}[8m",
	);
	expect(pi.fs.read("a.txt")).toBe("new");
	pi.ui.answer("select", "No", { title: "Allow bash?" });
	expect(await pi.callTool("bash", { command: "rm a.txt" })).toBeBlocked();
});

test("a long plan is shown in parts that fit a small screen", async ({ createPi }) => {
	const pi = await createPi({ ...armed, terminal: { columns: 80, rows: 24 } });
	const steps = Array.from({ length: 12 }, (_, index) => `Change file ${index + 1}`);
	pi.model.reply(toolCall("propose_plan", { steps }), say("Done."));
	await pi.terminal.type("Go");

	await pi.terminal.press("enter");
	await pi.terminal.waitFor(/part 1 of 2\s+1\. [\s\S]+10\. Change file 10\s+→ Read on/);
	await pi.terminal.press("enter");
	await pi.terminal.waitFor(/Approve this plan\?\s+11\. [\s\S]+12\. Change file 12\s+→ No\s+Yes/);
	expect(pi.ui.status["plan-gate"]).toBe("plan gate: armed");
	await pi.terminal.press("down", "enter");

	await pi.terminal.waitFor(/The user approved the plan[\s\S]+Done\./);
});

test("an approval lasts through a retry", async ({ createPi }) => {
	const pi = await createPi({ ...armed, settings: { retry: { enabled: true, baseDelayMs: 1 } } });
	pi.ui.answer("select", "Yes");

	await pi.prompt("Do it", [propose, modelError("overloaded"), write, say("Done.")]);

	expect(pi.fs.read("a.txt")).toBe("new");
});

test("an approval ends with a run that is aborted", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", "Yes");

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
	pi.ui.answer("select", "Yes", { title: "Approve" });
	pi.ui.answer("select", "No", { title: "Allow write?" });

	const withdrawThenWrite = () => pi.command("/plan on").then(() => write);
	const run = await pi.prompt("Do it", [propose, withdrawThenWrite, say("Stopped.")]);

	expect(run.toolResults[1]).toBeBlocked();
});

test("declining a second plan withdraws the first", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", "Yes", { title: "Approve" });
	pi.ui.answer("select", "No", { title: "Approve" });
	pi.ui.answer("select", "No", { title: "Allow write?" });

	const run = await pi.prompt("Do it", [propose, propose, write, say("Stopped.")]);

	expect(run.toolResults[1]?.text).toContain("did not approve");
	expect(run.toolResults[2]).toBeBlocked();
});

test("a comment goes to the model, and approves nothing", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", "Answer with a comment");
	pi.ui.answer("input", "Use b.txt");
	pi.ui.answer("select", "No", { title: "Allow write?" });

	const run = await pi.prompt("Do it", [propose, write, say("Stopped.")]);

	expect(run.toolResults[0]?.text).toMatch(/did not approve.*\n\nUse b\.txt$/);
	expect(run.toolResults[1]).toBeBlocked();
});

test("a dismissed comment declines the plan", async ({ createPi }) => {
	const pi = await createPi(armed);
	pi.ui.answer("select", "Answer with a comment");
	pi.ui.answer("input", undefined);

	expect((await pi.callTool("propose_plan", { steps: ["Write a.txt"] })).details).toEqual({ outcome: "declined" });
});

test("asks nobody when it is unattended", async ({ createPi }) => {
	const pi = await createPi({ ...armed, mode: "print" });

	expect((await pi.callTool("propose_plan", { steps: ["Write a.txt"] })).details).toEqual({ outcome: "unattended" });
});

test.for([undefined, ["read", "propose_plan"]])(
	"is offered only while armed, with the tools %j",
	async (tools, { createPi }) => {
		const pi = await createPi({ extensions: [planGate], tools });
		async function isOffered() {
			const { requests } = await pi.prompt("Hi", [say("Hello")]);
			return requests[0]?.tools.some(({ name }) => name === "propose_plan");
		}
		expect(await isOffered()).toBe(false);
		const beforeArming = pi.session.leafId as string;

		await pi.command("/plan on");
		expect(await isOffered()).toBe(true);

		await pi.session.navigate(beforeArming);
		expect(await isOffered()).toBe(true);

		await pi.command("/plan off");
		expect(await isOffered()).toBe(false);
	},
);

test("is not demanded when --tools leaves it out", async ({ createPi }) => {
	const pi = await createPi({ ...armed, tools: ["read", "write"] });
	pi.ui.answer("select", "No");

	const run = await pi.prompt("Do it", [write, say("Stopped.")]);

	expect(run.toolResults[0]).toBeBlocked();
	expect(run.requests[1]?.systemPrompt).toContain("<plan_gate>");
	expect(JSON.stringify(run.requests)).not.toContain("propose_plan");
});

test("a plan with no steps is refused", async ({ createPi }) => {
	const pi = await createPi(armed);

	expect(await pi.callTool("propose_plan", { steps: [] })).toMatchObject({ isError: true });
});
