import { expect, test } from "vitest";
import { sourcesOfMove } from "../src/feedback/sources.ts";

test.for([
	[{ type: "command", line: "/todo amber" }, "list", { type: "command", line: "/todo list" }],
	[{ type: "command", line: "/todo amber" }, "", { type: "command", line: "/todo" }],
	[{ type: "completions", text: "/todo amber" }, "", { type: "completions", text: "/todo " }],
] as const)("%j keeps its command when its text becomes %j", ([step, text, changed]) => {
	const sources = sourcesOfMove([step], "step");

	expect(sources.map((source) => source.text)).toEqual(["amber"]);
	expect(sources[0]?.change(text)).toEqual({ moves: [[changed]] });
});
