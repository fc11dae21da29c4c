import { dirname, join } from "node:path";
import { type FakePi, type FakePiOptions, say, together, toolCall } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import { PI_TRUST, scripted, write } from "./fixtures.ts";

const YES = "Yes, and remember it for this project";

/** A fresh clone: Pi has nothing to ask about, and calls it trusted. */
const cloned = {
	...scripted,
	setup(world) {
		scripted.setup(world);
		world.fs.remove(PI_TRUST);
	},
} satisfies FakePiOptions;

async function formats(pi: FakePi, path = "a.ts") {
	await write(pi, path);
	return pi.fs.read(path) === "TEXT";
}

test("parallel writes ask once, and a yes is remembered without making Pi trust the project", async ({ createPi }) => {
	const pi = await createPi(cloned);
	pi.ui.answer("select", YES, { title: pi.fs.cwd });
	const writes = ["a.ts", "b.ts"].map((path) => toolCall("write", { path, content: "text" }));

	await pi.prompt("Write both", [together(...writes), say("Done.")]);
	await pi.session.restart();

	expect([pi.fs.read("a.ts"), pi.fs.read("b.ts")]).toEqual(["TEXT", "TEXT"]);
	expect(await formats(pi, "c.ts")).toBe(true);
	expect(pi.fs.exists(PI_TRUST)).toBe(false);
});

test.for(["Not now", undefined])(
	"after %j nothing runs, and only the next session asks",
	async (answer, { createPi }) => {
		const pi = await createPi(cloned);
		pi.ui.answer("select", answer);

		expect([await formats(pi), await formats(pi)]).toEqual([false, false]);
		expect(pi.processes.calls).toEqual([]);

		await pi.session.new();
		pi.ui.answer("select", YES);
		expect(await formats(pi)).toBe(true);
	},
);

test("a no is remembered, until /autoformat trust", async ({ createPi }) => {
	const pi = await createPi(cloned);
	pi.ui.answer("select", "Never in this project");
	await write(pi);

	await pi.session.restart();
	expect(await formats(pi)).toBe(false);
	expect(pi.processes.calls).toEqual([]);

	await pi.command("/autoformat trust");
	expect(await formats(pi)).toBe(true);
});

test("Pi's saved decision for a parent folder counts, until /autoformat distrust", async ({ createPi }) => {
	const pi = await createPi(cloned);
	pi.fs.write(PI_TRUST, JSON.stringify({ [dirname(pi.fs.cwd)]: true }));
	expect(await formats(pi)).toBe(true);

	await pi.command("/autoformat distrust");
	expect(await formats(pi)).toBe(false);
});

test("a yes doesn't cover a repository that was cloned into the project", async ({ createPi }) => {
	const pi = await createPi({ ...cloned, files: { ...cloned.files, "clone/.git/HEAD": "" } });
	await pi.command("/autoformat trust");
	pi.ui.answer("select", "Not now", { title: join(pi.fs.cwd, "clone") });

	expect(await formats(pi, "clone/a.ts")).toBe(false);
	expect(pi.processes.calls).toEqual([]);
});

test("with nobody to ask, nothing runs and stderr says why", async ({ createPi }) => {
	using stderr = vi.spyOn(console, "error").mockImplementation(() => {});
	const pi = await createPi({ ...cloned, mode: "print" });

	expect([await formats(pi), await formats(pi)]).toEqual([false, false]);

	expect(pi.processes.calls).toEqual([]);
	expect(stderr).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("/autoformat trust"));
});
