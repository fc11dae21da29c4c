import type { FakePi } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import { scripted, write } from "./fixtures.ts";

async function formats(pi: FakePi) {
	await write(pi);
	return pi.fs.read("a.ts") === "TEXT";
}

test("/autoformat off is saved in the session, and lasts until /autoformat on", async ({ createPi }) => {
	const pi = await createPi(scripted);

	await pi.command("/autoformat off");
	expect(pi.session.entries.at(-1)).toMatchObject({ customType: "auto-format", data: { enabled: false } });
	expect(await formats(pi)).toBe(false);

	await pi.session.restart();
	expect(await formats(pi)).toBe(false);

	await pi.command("/autoformat on");
	expect(await formats(pi)).toBe(true);
});

test("--auto-format-disabled holds at every start, but a reload doesn't undo /autoformat on", async ({ createPi }) => {
	const pi = await createPi({ ...scripted, flags: { "auto-format-disabled": true } });
	expect(await formats(pi)).toBe(false);

	await pi.command("/autoformat on");
	await pi.session.reload();
	expect(await formats(pi)).toBe(true);

	await pi.session.restart();
	expect(await formats(pi)).toBe(false);
});

test.for([
	["", "auto-format is on."],
	["status", "auto-format is on."],
	["of", expect.stringContaining('/autoformat has no "of"')],
])("/autoformat %s answers and changes nothing", async ([word, message], { createPi }) => {
	const pi = await createPi(scripted);

	await pi.command(`/autoformat ${word}`);

	expect(pi.ui.notifications).toMatchObject([{ message }]);
	expect(await formats(pi)).toBe(true);
});

test("completes its arguments", async ({ createPi }) => {
	const pi = await createPi(scripted);

	expect(await pi.completions("/autoformat o")).toMatchObject([{ value: "on" }, { value: "off" }]);
});

test("a whole word runs at the first Enter", async ({ createPi }) => {
	const pi = await createPi({ ...scripted, terminal: true });

	await pi.terminal.type("/autoformat off\n");

	expect(pi).toHaveNotified("auto-format is off.");
});

test.for([false, true])("a session of the first release opens with enabled: %s", async (enabled, { createPi }) => {
	const timestamp = "2026-12-01T00:00:00.000Z";
	const entry = { type: "custom", customType: "auto-format", timestamp };
	const lines = [
		{ type: "session", version: 3, id: "saved", timestamp, cwd: "/project" },
		{ ...entry, id: "a", parentId: null, data: { enabled: !enabled } },
		{ ...entry, id: "b", parentId: "a", data: { enabled } },
	];
	const pi = await createPi(scripted);
	pi.fs.write("saved.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

	await pi.session.resume("saved.jsonl");

	expect(await formats(pi)).toBe(enabled);
});
