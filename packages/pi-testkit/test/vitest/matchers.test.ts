import { expect } from "vitest";
import { test } from "../../src/vitest/index.ts";

const guard = (pi) => pi.on("tool_call", ({ input }) => ({ block: input.path === ".env", reason: "Secret file" }));

test("toBeBlocked", async ({ createPi }) => {
	const pi = await createPi({ extensions: [guard], files: { a: "text" } });
	const blocked = await pi.callTool("read", { path: ".env" });
	const allowed = await pi.callTool("read", { path: "a" });
	expect(blocked).toBeBlocked();
	expect(allowed).not.toBeBlocked();
	await expect(pi.fire("tool_call", { toolName: "read", input: { path: ".env" } })).resolves.toBeBlocked(/^Secret/);

	expect(() => expect(allowed).toBeBlocked()).toThrow(`The call { path: 'a' } was not blocked, and gave: "text"`);
	expect(() => expect(blocked).toBeBlocked("Public")).toThrow(/reason "Public"\.\n.* was blocked: "Secret file"/);
	expect(() => expect(blocked).not.toBeBlocked()).toThrow("Expected no block.");
	expect(() => expect(Promise.resolve(blocked)).not.toBeBlocked()).toThrow("Await it first.");
});

test("toHaveNotified", async ({ createPi }) => {
	const pi = await createPi();
	expect(pi).not.toHaveNotified();
	pi.ctx.ui.notify("Saved 2 files", "warning");
	expect(pi).toHaveNotified("2 files");
	expect(pi.ui).toHaveNotified(/^Saved/, "warning");

	expect(() => expect(pi).toHaveNotified("Saved", "error")).toThrow(
		'Expected a notification of type error with "Saved".\nNotifications:\n  warning: "Saved 2 files"',
	);
	expect(() => expect(pi.fs).not.toHaveNotified()).toThrow("takes pi or pi.ui");
});

test("toHaveExecuted", async ({ createPi }) => {
	const pi = await createPi();
	expect(() => expect(pi).toHaveExecuted()).toThrow("Commands: none.");
	pi.processes.on("git", {});
	await pi.api.exec("git", ["status", "--short"]);
	expect(pi).toHaveExecuted("git status");
	expect(pi.processes).toHaveExecuted(/--short$/);

	expect(() => expect(pi).toHaveExecuted("git stat")).toThrow('Commands:\n  "git status --short"');
	expect(() => expect(pi.ui).not.toHaveExecuted()).toThrow("takes pi or pi.processes");
});
