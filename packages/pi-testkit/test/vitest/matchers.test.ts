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

test("toHaveExecuted sees each command of a shell's line, and no mere word", async ({ createPi }) => {
	const runs = [
		"cd x && rm -rf y",
		"true;rm  -rf y",
		"ls\nrm -rf y",
		"(cd x || 'rm' -rf y) &",
		'echo "$(rm -rf y)"',
		"if true; then A=1 /bin/rm -rf y; fi",
		"for f in *; do rm -rf $f; done",
		"ls | xargs -n 1 rm -rf",
		"sudo -u root env A=1 rm -rf y",
		"find . -exec rm -rf {} +",
		"bash -c 'cd x; rm -rf y'",
	];
	const mentions = ["echo rm -rf", "echo 'a; rm -rf y'", "git rm -rf y", "ls # rm -rf", "sudo echo rm -rf", "rmdir y"];
	const pi = await createPi();
	pi.processes.on(/./, {});
	for (const line of [...runs, ...mentions]) {
		await pi.api.exec("sh", ["-c", line]);
		const latest = { ...pi.processes, calls: pi.processes.calls.slice(-1) };
		for (const wanted of ["rm", "rm -rf", ' rm  "-rf"', /^rm -rf/]) {
			(runs.includes(line) ? expect(latest, line) : expect(latest, line).not).toHaveExecuted(wanted);
		}
	}
});

test("a negated matcher refuses what could never match", async ({ createPi }) => {
	const pi = await createPi();
	expect(() => expect(pi).not.toHaveNotified("x", "warn")).toThrow('"info", "warning" or "error", not "warn"');
	expect(() => expect(pi).not.toHaveNotified({ message: "x" })).toThrow("a string or a RegExp");
	expect(() => expect(pi).not.toHaveExecuted(["rm", "-rf"])).toThrow("a string or a RegExp");
	expect(() => expect(pi).not.toHaveExecuted("git", ["push"])).toThrow("no more arguments");
	expect(() => expect(pi).not.toHaveExecuted("")).toThrow("first words");
	expect(() => expect({ blocked: true }).not.toBeBlocked(expect.any(String))).toThrow("a string or a RegExp");

	pi.ctx.ui.notify(`Build ${pi.ctx.ui.theme.fg("error", "failed")}`);
	expect(pi).toHaveNotified("Build failed");
});
