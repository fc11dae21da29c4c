import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { workspace } from "./support.ts";

const COMMON = { O_RDONLY: 0, O_WRONLY: 1, O_RDWR: 2 };
/** `fs.constants` on each system. `other` are flags that mean nothing in memory, such as O_SYNC or O_NONBLOCK. */
const SYSTEMS = {
	Linux: { O_CREAT: 0x40, O_EXCL: 0x80, O_TRUNC: 0x200, O_APPEND: 0x400, O_DIRECTORY: 0x10000, other: 0x101800 },
	macOS: { O_CREAT: 0x200, O_EXCL: 0x800, O_TRUNC: 0x400, O_APPEND: 0x8, O_DIRECTORY: 0x100000, other: 0x20084 },
	Windows: { O_CREAT: 0x100, O_EXCL: 0x400, O_TRUNC: 0x200, O_APPEND: 0x8, other: 0x20000000 },
};

/** The memory's own calls, as they are where Node has these numbers. */
async function loadWith(constants) {
	vi.resetModules();
	vi.doMock("node:fs", () => ({ ...fs, default: fs, constants }));
	onTestFinished(() => {
		vi.doUnmock("node:fs");
		vi.resetModules();
	});
	return { ...(await import("../src/memory/contents.ts")), ...(await import("../src/memory/walk.ts")) };
}

describe.each(Object.entries(SYSTEMS))("with the open flags of %s", (_, numbers) => {
	const { O_WRONLY, O_RDWR, O_CREAT, O_EXCL, O_TRUNC, O_APPEND, other } = { ...COMMON, ...numbers };

	test.each([
		// The flags; then what "X" makes of a file with "old", and of no file.
		["a", "oldX", "X"],
		["a+", "oldX", "X"],
		["ax", "EEXIST", "X"],
		["w", "X", "X"],
		["wx", "EEXIST", "X"],
		["r+", "Xld", "ENOENT"],
		["r", "EBADF", "ENOENT"],
		[O_WRONLY | O_CREAT, "Xld", "X"],
		[O_WRONLY | O_APPEND, "oldX", "ENOENT"],
		[O_RDWR | O_TRUNC, "X", "ENOENT"],
		[O_RDWR | O_CREAT | O_EXCL, "EEXIST", "X"],
		[O_WRONLY | other, "Xld", "ENOENT"],
	])("%s", async (flag, ...expected) => {
		const { createFileWriter, walk } = await loadWith({ ...COMMON, ...numbers });
		const { at, read } = workspace("memory", { present: "old" });
		const outcomes = ["present", "absent"].map((name) => {
			try {
				createFileWriter("w")(walk(at(name), name, true), "X", { flag });
				return read(name);
			} catch (error) {
				return error.code;
			}
		});
		expect(outcomes).toEqual(expected);
	});
});
