import { expect, test } from "vitest";
import { normalise } from "../src/transcript/normalise.ts";

const chain = (first: string, second: string, parentId: string) =>
	normalise({ entries: [{ id: first }, { id: second, parentId }] }, "/tmp/a/home");

test("other ids are the same, and other links between them are not", () => {
	const linked = chain("0000aaaa", "0000bbbb", "0000aaaa");
	expect(chain("1111cccc", "1111dddd", "1111cccc")).toEqual(linked);
	expect(chain("0000aaaa", "0000bbbb", "0000bbbb")).not.toEqual(linked);
});

test("only ids, times and the home's path change", () => {
	const kept = { text: "3 files in /tmp/b, 2026", count: 12_345_678, none: null };
	const file = "/tmp/a/home/--tmp-a-home-x--/2026-01-02T03-04-05-006Z_01234567-89ab-7def-8123-456789abcdef.jsonl";
	expect(normalise({ events: [kept, { file, timestamp: 5, wall_time_seconds: 0.1 }] }, "/tmp/a/home")).toEqual({
		events: [
			kept,
			{
				file: "<home>/--<home>-x--/<time>_<id 1>.jsonl",
				timestamp: "<number time>",
				wall_time_seconds: "<number time>",
			},
		],
	});
});
