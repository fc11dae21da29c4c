import { expect, test } from "vitest";
import { editOf } from "../../explore/src/compare/edits.ts";
import { excerptsOf } from "../src/diff/excerpts.ts";

const excerpts = (before, after) => excerptsOf(before, after, editOf([before], [after]));
const boxed = (text, widths = [200, 80]) => widths.map((width) => `│ Title\n│ ${text.padEnd(width)}│`).join("\n");

test("a screen that is drawn at several widths shows its changed line once, without the padding", () => {
	expect(excerpts(boxed("3 open"), boxed("3 left"))).toEqual(["│ 3 open  …  │", "│ 3 left  …  │"]);
});

test("padding stays where it is all that has changed", () => {
	expect(excerpts(boxed("a", [150]), boxed("a", [140]))).toEqual([150, 140].map((width) => `│ ${"a".padEnd(width)}│`));
});

test("a long line is shown from a little before its change, also below a line that only one side has", () => {
	const long = (word) => `${"word ".repeat(100)}${word}`;

	const [before, after] = excerpts(`same\n${long("old")}`, `added\nsame\n${long("new")}`);

	expect([before, after]).toEqual([expect.stringMatching(/^….* old$/), expect.stringMatching(/^added\n….* new$/)]);
});
