import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createUnpacker, Opaque } from "../src/format/packed.ts";
import { spansOf } from "../src/format/spans.ts";
import { diffOf } from "../src/write/diff.ts";
import { createPacker } from "../src/write/pack.ts";

function roundTrip(value) {
	const { cells, pack } = createPacker((text) => text);
	const index = pack(value);
	return createUnpacker(JSON.parse(JSON.stringify(cells)))(index);
}

test("any JSON comes back as it was packed, long lists and texts too", async () => {
	const text = fc.string({ unit: fc.constantFrom("a", "\n", "\r", "😀", "<"), maxLength: 3000, size: "max" });
	const list = fc.array(fc.oneof(fc.nat(), fc.array(fc.nat())), { maxLength: 200, size: "max" });
	const holds = (value) => void expect(JSON.stringify(roundTrip(value))).toBe(JSON.stringify(value));
	await fc.assert(fc.property(fc.oneof(fc.jsonValue(), text, list), holds), { seed: 1 });
});

test("what JSON can't hold is described", () => {
	const value = { run() {}, count: 1n, signal: new AbortController().signal };
	expect(roundTrip(Object.assign(value, { self: value }))).toEqual({
		run: new Opaque("[Function run]"),
		count: new Opaque("1n"),
		signal: new Opaque("[AbortSignal]"),
		self: new Opaque("[Circular]"),
	});
});

test("a diff is numbered from the line that its texts start at", () => {
	expect(diffOf("a\nb\n", "a\nc\n", 10)).toEqual([{ oldStart: 10, newStart: 10, lines: [" a", "-b", "+c"] }]);
	expect(diffOf("a", "a\nb")).toEqual([{ lines: [" a", "+b"] }]);
});

test("a line's colours become CSS, and a wide character has its cells", () => {
	expect(spansOf("\x1b[1;38;2;1;2;3mbold\x1b[0m <b>日本", () => 2)).toEqual([
		{ text: "bold", color: "rgb(1, 2, 3)", styles: ["bold"] },
		{ text: " <b>" },
		{ text: "日", cells: 2 },
		{ text: "本", cells: 2 },
	]);
});
