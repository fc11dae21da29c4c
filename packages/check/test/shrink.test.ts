import { expect, test } from "vitest";
import { shrink } from "../src/probe/shrink.ts";

test("a command keeps its argument only if the fault needs it", async () => {
	const steps = ["/mode on", "/other", "/show some\ntext"].map((line) => ({ type: "command", line }));
	const shows = async (scenario) => /\/mode on.*\/show/s.test(scenario.steps.map(({ line }) => line).join());

	const shortest = await shrink({ conditions: {}, steps }, shows);

	expect(shortest.steps.map(({ line }) => line)).toEqual(["/mode on", "/show"]);
});
