import { say, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";

const asks = (pi) => pi.on("tool_call", async (_event, ctx) => ({ block: !(await ctx.ui.confirm("Run it?", "")) }));

test("fails", async ({ createPi }) => {
	const pi = await createPi({ extensions: [asks] });
	pi.processes.on("ls", { stdout: "a.txt" });
	pi.ui.answer("confirm", true);
	pi.ui.answer("input", "left over");
	await pi.prompt("List it", [toolCall("bash", { command: "ls" }), say("One file.")]);
	expect.fail("The test's own failure");
});

test("leaves an answer", async ({ createPi }) => {
	(await createPi()).ui.answer("confirm", true);
});

test("skips itself", async ({ createPi, skip }) => {
	(await createPi()).ui.answer("confirm", true);
	skip();
});
