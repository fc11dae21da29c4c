import { type FakePi, say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect } from "vitest";
import planGate from "../src/index.ts";

/** Whether the model is told that the gate is armed. The status line must agree. */
async function isArmed(pi: FakePi) {
	const { systemPrompt } = await pi.fire("before_agent_start", { prompt: "Hi" });
	const armed = systemPrompt.includes("<plan_gate>");
	expect("plan-gate" in pi.ui.status).toBe(armed);
	return armed;
}

/** Has one exchange, which is also what makes Pi save a session, and returns its last entry. */
async function chat(pi: FakePi) {
	await pi.prompt("Hi", [say("Hello")]);
	return pi.session.leafId as string;
}

test.for(["reload", "restart"] as const)("stays armed after a %s", async (action, { createPi }) => {
	const pi = await createPi({ extensions: [planGate] });
	await pi.command("/plan on");
	await chat(pi);

	await pi.session[action]();

	expect(await isArmed(pi)).toBe(true);
});

test("stays armed after a compaction", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });
	await pi.command("/plan on");
	await chat(pi);
	pi.model.reply(say("They said hello."));

	await pi.session.compact();

	expect(await isArmed(pi)).toBe(true);
});

test("each branch has its own state", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });
	const before = await chat(pi);
	await pi.command("/plan on");
	const after = await chat(pi);

	await pi.session.navigate(before);
	expect(await isArmed(pi)).toBe(false);

	await pi.session.navigate(after);
	expect(await isArmed(pi)).toBe(true);
});

test("a fork inherits the state, and a new session doesn't", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });
	await pi.command("/plan on");

	await pi.session.fork(await chat(pi), { position: "at" });
	expect(await isArmed(pi)).toBe(true);

	await pi.session.new();
	expect(await isArmed(pi)).toBe(false);
});

test("--plan arms a resumed session that was off, but a reload doesn't undo /plan off", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate], flags: { plan: true } });
	await pi.command("/plan off");
	await chat(pi);

	await pi.session.reload();
	expect(await isArmed(pi)).toBe(false);

	await pi.session.restart();
	expect(await isArmed(pi)).toBe(true);
});

test("saves each change once, in the form that existing sessions have", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });

	for (const word of ["on", "on", "off"]) await pi.command(`/plan ${word}`);

	expect(pi.session.entries.filter(({ type }) => type === "custom")).toMatchObject([
		{ customType: "plan-gate", data: { armed: true } },
		{ customType: "plan-gate", data: { armed: false } },
	]);
});

test("reads an entry with more keys, and skips one that it can't read", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate] });
	pi.api.appendEntry("plan-gate", { armed: true, addedLater: 1 });
	pi.api.appendEntry("plan-gate", null);

	await pi.session.reload();

	expect(await isArmed(pi)).toBe(true);
});
