import { say, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import askWhenRisky from "../src/index.ts";

const extensions = [askWhenRisky];

test("a risky command runs only if the user agrees", async ({ createPi }) => {
	const pi = await createPi({ extensions });
	pi.processes.on("git push", { stdout: "Pushed" });
	pi.ui.answer("confirm", false);
	pi.ui.answer("confirm", true);

	const push = toolCall("bash", { command: "git push" });
	const run = await pi.prompt("Publish my work", [push, push, say("It is published.")]);

	expect(run.toolResults[0]).toBeBlocked("The user declined");
	expect(run.toolResults[1]?.text).toBe("Pushed");
	expect(pi.processes.calls).toHaveLength(1);
});

test("/risky makes Pi ask about another command", async ({ createPi }) => {
	const pi = await createPi({ extensions });
	pi.processes.on("npm publish", { stdout: "Published" });
	expect(await pi.callTool("bash", { command: "npm publish" })).not.toBeBlocked();

	await pi.command("/risky npm publish");
	pi.ui.answer("confirm", false);

	expect(pi).toHaveNotified("Pi asks before: rm -rf, git push, npm publish");
	expect(await pi.callTool("bash", { command: "npm publish" })).toBeBlocked();
});

test("a risky command is blocked when nobody can be asked", async ({ createPi }) => {
	const pi = await createPi({ extensions, mode: "print" });

	expect(await pi.callTool("bash", { command: "rm -rf build" })).toBeBlocked("nobody can be asked");
});
