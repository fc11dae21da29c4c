import { describe, expect, test } from "vitest";
import { findChanges } from "../src/compare/changes.ts";
import { editOf } from "../src/compare/edits.ts";

/** The lines of the changed statements, before and after. */
function changedLines(before: Record<string, string>, after: Record<string, string>): string[][] {
	const sides = findChanges(new Map(Object.entries(before)), new Map(Object.entries(after)));
	return sides.map(({ counters }) => {
		const changes = [...counters.values()].flatMap((all) => [...all.values()].map(({ change }) => change));
		return [...new Set(changes.map(({ file, line, isRemoval }) => `${isRemoval ? "-" : ""}${file}:${line}`))];
	});
}

const SOURCE = `import { join } from "node:path";
const LIMIT = 3;
function pick(items, fallback) {
	if (items.length > LIMIT) return fallback;
	return { items, path: join("a", \`b\`) };
}
export default (pi) => {
	pi.on("input", (event) => pick(event.images, []));
	pi.on("turn_end", () => "done");
};
`;

describe("changed code", () => {
	test("comments, names, layout, types and moves between files change nothing", () => {
		const after = {
			"a.ts": `import { choose } from './b.ts'\r\n// The entry.\r\nexport default (api: unknown) => {
				api.on('input', e => choose(e.images as string[], [],))
				api.on('turn_end', () => 'done')\r\n}`,
			"b.ts": `import { join as joinPath } from "node:path"; interface Unused {}
				const MOST: number = 3;
				export function choose<T>(list: T[], other?: T[]): unknown {
					if ((list.length > MOST)) {
						return other!;
					}
					return { items: list, path: joinPath("a", "b") };
				}`,
		};
		expect(changedLines({ "a.ts": SOURCE }, after)).toEqual([[], []]);
	});

	test.each([
		["a literal", '"done"', '"over"', ["a.ts:9"]],
		["an operator", "length >", "length >=", ["a.ts:4"]],
		["another variable", "return fallback", "return items", ["a.ts:4"]],
		["a member", "event.images", "event.files", ["a.ts:8"]],
		["a default of a parameter", "fallback)", "fallback = 1)", ["a.ts:4"]],
		["another import", "{ join }", "{ resolve as join }", ["a.ts:5"]],
		["a constant", "= 3", "= 4", ["a.ts:2"]],
	])("%s is one change", (_, from, to, lines) => {
		expect(changedLines({ "a.ts": SOURCE }, { "a.ts": SOURCE.replace(from, to) })).toEqual([lines, lines]);
	});

	test("a removed statement is the earlier version's", () => {
		expect(changedLines({ "a.ts": SOURCE }, { "a.ts": SOURCE.replace(/\tif .*\n/, "") })[0]).toEqual(["a.ts:4"]);
	});

	test("the search leans towards a change, and less towards its callers", () => {
		const [, { weights, counters }] = findChanges(
			new Map([["a.ts", SOURCE]]),
			new Map([["a.ts", SOURCE.replace('"a"', '"c"')]]),
		);
		const [changed] = counters.get("a.ts")?.keys() ?? [];
		const [first, second] = [...(weights.get("a.ts") ?? [])].sort((a, b) => b[1] - a[1]);
		expect(first?.[0]).toBe(changed);
		expect(second?.[1]).toBeLessThan(Number(first?.[1]));
	});
});

describe("an edit", () => {
	const words = (before: string[], after: string[]): string[] => [...editOf(before, after)];

	test("leaves out what varies between runs of one side", () => {
		expect(words(["Saved x1f", "Saved 9ab"], ["Saved c0d", "Saved e2e"])).toEqual([]);
		expect(words(["Saved x1f", "Saved 9ab"], ["Kept c0d", "Kept e2e"])).toEqual(["-Saved", "+Kept"]);
	});

	test("leaves out what varied on one side and stood still on the other", () => {
		expect(words(["in  9 ms", "in 10 ms"], ["in 112 ms", "in 112 ms"])).toEqual([]);
		expect(words(["3 in 9 ms", "3 in 10 ms"], ["4 in 7 ms", "4 in 8 ms"])).toEqual(["-3", "+4"]);
	});

	test("has a change of only spaces or order, and of none to empty", () => {
		expect(words(["1 | a"], ["1  | a"])).toEqual(["- ", "+  "]);
		expect(editOf(["a b"], ["b a"]).size).toBe(1);
		expect(editOf([undefined], [""]).size).toBe(1);
	});
});
