import { type FakePi, say } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { describe, expect } from "vitest";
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

describe.for<[string, (pi: FakePi, entry: string) => Promise<unknown>]>([
	["/tree", (pi, entry) => pi.session.navigate(entry)],
	["/fork", (pi, entry) => pi.session.fork(entry, { position: "at" })],
	["/new", (pi) => pi.session.new()],
])("going back with %s", ([, goBack]) => {
	test.for([
		["off", "on"],
		["on", "off"],
	])("to where it was %s keeps it %s, also after a restart", async ([earlier, latest], { createPi }) => {
		const pi = await createPi({ extensions: [planGate] });
		await pi.command(`/plan ${earlier}`);
		const entry = await chat(pi);
		await pi.command(`/plan ${latest}`);
		await chat(pi);

		await goBack(pi, entry);
		expect(await isArmed(pi)).toBe(latest === "on");

		await chat(pi);
		await pi.session.restart();
		expect(await isArmed(pi)).toBe(latest === "on");
	});
});

test("/new keeps it armed before Pi has saved anything, and only in that Pi", async ({ createPi }) => {
	const [pi, other] = [await createPi({ extensions: [planGate] }), await createPi({ extensions: [planGate] })];
	await pi.command("/plan on");

	await Promise.all([pi.session.new(), other.session.new()]);

	expect([await isArmed(pi), await isArmed(other)]).toEqual([true, false]);
});

/** A session file with these entries of the first release. Each is `[id, parentId, armed]`, and the last is the leaf. */
function savedSession(...entries: [string, string | null, boolean?][]) {
	const timestamp = "2026-12-01T00:00:00.000Z";
	const lines = entries.map(([id, parentId, armed]) =>
		armed === undefined
			? { type: "message", id, parentId, timestamp, message: { role: "user", content: "Hi", timestamp: 0 } }
			: { type: "custom", id, parentId, timestamp, customType: "plan-gate", data: { armed } },
	);
	const header = { type: "session", version: 3, id: "saved", timestamp, cwd: "/project" };
	return [header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}

test.for([
	["armed", true, savedSession(["a", null, true], ["b", "a"])],
	["disarmed", false, savedSession(["a", null, true], ["b", "a", false], ["c", "b"])],
	["armed, and disarmed on another branch", true, savedSession(["a", null, true], ["b", "a", false], ["c", "a"])],
	["armed last on another branch", true, savedSession(["a", null], ["b", "a", true], ["c", "a"])],
] as const)(
	"a session of the first release that was %s opens with armed: %s",
	async ([, armed, file], { createPi }) => {
		const pi = await createPi({ extensions: [planGate], files: { "saved.jsonl": file } });

		await pi.session.resume("saved.jsonl");

		expect(await isArmed(pi)).toBe(armed);
		const choices = pi.session.entries.filter(({ type }) => type === "custom");
		expect(choices).toHaveLength(file.split("plan-gate").length - 1);
	},
);

test("/resume doesn't disarm it", async ({ createPi }) => {
	const pi = await createPi({ extensions: [planGate], files: { "saved.jsonl": savedSession(["a", null]) } });
	await pi.command("/plan on");

	await pi.session.resume("saved.jsonl");

	expect(await isArmed(pi)).toBe(true);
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
