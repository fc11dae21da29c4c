import { expect, test } from "vitest";
import { isBefore } from "./models/support.ts";
import { faultOf, start } from "./support.ts";

const files = { ".pi/prompts/own.md": "Own" };
const TRUST = "~/.pi/agent/trust.json";
const fired = (pi) => pi.eventLog.filter(({ type }) => type === "project_trust").length;
const deciding = (handler) => (pi) => pi.on("project_trust", handler);

test.each([
	["tui", true],
	["tui", false],
	["print", true],
	["rpc", false],
])("in %s mode the answer %s is saved, and decides whether the project's resources load", async (mode, trusted) => {
	const pi = await start({ mode, trusted, files });
	expect([pi.ctx.isProjectTrusted(), pi.resources.prompts.length]).toEqual([trusted, Number(trusted)]);
	expect(Object.values(JSON.parse(pi.fs.read(TRUST)))).toEqual([trusted]);
	expect(pi.ui.calls).toEqual([]);
});

test("Pi doesn't ask about a project that holds only an extension's own config, and calls it trusted", async () => {
	const pi = await start({ trusted: false, files: { ".pi/notes.json": "{}" } });
	expect([pi.ctx.isProjectTrusted(), fired(pi), pi.fs.exists(TRUST)]).toEqual([true, 0, false]);
});

test.skipIf(isBefore("1.11.0"))("a saved refusal holds also for a project that Pi wouldn't ask about", async () => {
	const pi = await start({ setup: ({ fs }) => fs.write(TRUST, JSON.stringify({ [fs.cwd]: false })) });
	expect(pi.ctx.isProjectTrusted()).toBe(false);
});

test('"never" distrusts any project, with no event', async () => {
	for (const given of [{}, files]) {
		const pi = await start({ trusted: "never", files: given });
		expect([pi.ctx.isProjectTrusted(), fired(pi)]).toEqual([false, 0]);
	}
});

test("the settings come before the user's answer", async () => {
	const pi = await start({ files, settings: { defaultProjectTrust: "never" } });
	expect(pi.ctx.isProjectTrusted()).toBe(false);
});

test("project_trust fires once for each start of Pi, and the first handler that decides wins", async () => {
	const extensions = ["undecided", "no", "yes"].map((trusted) => deciding(() => ({ trusted })));
	const pi = await start({ files, extensions });
	await pi.session.reload();
	await pi.session.new();
	expect([pi.ctx.isProjectTrusted(), fired(pi)]).toEqual([false, 1]);
	await pi.session.restart();
	expect(fired(pi)).toBe(2);
});

test.each([
	[{}, true],
	[{ terminal: true }, true],
	[{ mode: "rpc" }, false],
])("with %j, a handler's dialog gives %s", async (options, expected) => {
	const asks = deciding(async (_, { ui }) => ({ trusted: (await ui.confirm("Trust?", "")) ? "yes" : "no" }));
	const setup = ({ ui }) => expected && ui.answer("confirm", true);
	const pi = await start({ ...options, files, extensions: [asks], setup });
	expect(pi.ctx.isProjectTrusted()).toBe(expected);
});

test.each([
	["throws", () => JSON.parse("{"), "handler-error"],
	["gives no answer", () => {}, "handler-error"],
	["opens a dialog that has no answer", (_, { ui }) => ui.input("Why?"), "dialog-unscripted"],
])("a handler that %s is a fault", async (_, handler, code) => {
	expect(await faultOf(start({ files, extensions: [deciding(handler)] }))).toMatchObject({ code });
});
