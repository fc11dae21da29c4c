import type { FakePi } from "pi-testkit";
import { test } from "pi-testkit/vitest";
import { expect, vi } from "vitest";
import { INSTALLED, scripted, write } from "./fixtures.ts";

/** Scripts a formatter that never ends. Resolves once it has started. */
function hang(pi: FakePi) {
	return new Promise<void>((started) => {
		pi.processes.on("node", () => {
			started();
			return { running: true };
		});
	});
}

test("a failure leaves the file as written and the call successful, and is told once", async ({ createPi }) => {
	const pi = await createPi(scripted);
	pi.processes.on("node", { code: 2, stderr: "\x1b[31mOut of memory\x1b[m\n" });

	const result = await write(pi, "a.ts");
	await write(pi, "b.ts");

	expect(result).toMatchObject({ isError: false, content: [expect.anything()] });
	expect(pi.fs.read("a.ts")).toBe("text");
	expect(pi.ui.notifications).toEqual([
		{ type: "warning", message: "auto-format: a.ts was left as written. Prettier failed: Out of memory" },
	]);
	await pi.command("/autoformat status");
	expect(pi).toHaveNotified("Latest problem: b.ts was left as written.");
});

test("a formatter is stopped after 15 s", async ({ createPi, onTestFinished }) => {
	const pi = await createPi(scripted);
	vi.useFakeTimers();
	onTestFinished(() => void vi.useRealTimers());
	const started = hang(pi);

	const result = write(pi);
	await started;
	await vi.advanceTimersByTimeAsync(15_000);

	expect((await result).isError).toBe(false);
	expect(pi.fs.read("a.ts")).toBe("text");
	expect(pi).toHaveNotified("Prettier failed: node took more than 15 s.");
});

test("an abort stops the formatter, with no warning", async ({ createPi }) => {
	const pi = await createPi(scripted);
	const started = hang(pi);

	const result = write(pi);
	await started;
	await pi.session.abort();

	expect((await result).isError).toBe(false);
	expect(pi.fs.read("a.ts")).toBe("text");
	expect(pi.ui.notifications).toEqual([]);
});

test("a Biome that replaces characters in piped text doesn't get to change the file", async ({ createPi }) => {
	const pi = await createPi({ ...scripted, files: { ...INSTALLED, "biome.json": "{}" } });
	pi.processes.on(/--stdin-file-path/, { stdout: '"√";\n' });

	await write(pi, "a.ts", '"✔"');

	expect(pi.fs.read("a.ts")).toBe('"✔"');
	expect(pi).toHaveNotified("it would replace non-ASCII characters. Update Biome.");
});

test("a byte order mark is kept, and not piped through Biome", async ({ createPi }) => {
	const pi = await createPi({ ...scripted, files: { ...INSTALLED, "biome.json": "{}" } });

	await write(pi, "a.ts", "\ufefftext");

	expect(pi.processes.calls.at(-1)?.input).toBe("text");
	expect(pi.fs.read("a.ts")).toBe("\ufeffTEXT");
});

test("a missing node is a failure like any other", async ({ createPi }) => {
	const pi = await createPi(scripted);
	pi.processes.on("node", { missing: true });

	expect((await write(pi)).isError).toBe(false);
	expect(pi).toHaveNotified("node was not found");
});

test.for([
	["is not trusted", { trusted: "never" }],
	["uses neither Prettier nor Biome", { files: INSTALLED }],
	["uses Biome, which isn't in its node_modules", { files: { "biome.json": "{}" } }],
] as const)("runs nothing in a project that %s, and says so once", async ([why, options], { createPi }) => {
	const pi = await createPi({ ...scripted, ...options });

	await write(pi, "a.ts");
	await write(pi, "b.ts");

	expect(pi.processes.calls).toEqual([]);
	expect(pi.ui.notifications).toMatchObject([{ message: expect.stringContaining(why) }]);
});
