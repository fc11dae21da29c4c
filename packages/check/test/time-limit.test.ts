import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Interruption } from "../src/pi/process.ts";
import { runProbe } from "../src/pi/run-probe.ts";
import { probeLimited } from "../src/rules/behaviour/probe-limited.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const event = { type: "at", progress: { mode: "tui", step: "during a call of search", event: "tool_call" } };
const exploring = [{ type: "stage", message: "tools" }, event];

test.for([
	["the explorer is at work", exploring, 1, "late", "probe-limited"],
	["Pi is blocked in the explorer", exploring, 30, "late", "hang"],
	["the explorer has not begun", [event], 1, "late", "hang"],
	["Pi dies in the explorer", exploring, 1, "died", "process-exit"],
])("a probe that ends when %s", async ([, updates, secondsOfSilence, why, rule]) => {
	async function ask(_service, _request, { seconds, onUpdate }) {
		vi.advanceTimersByTime((seconds - secondsOfSilence) * 1000);
		for (const update of updates) onUpdate(update);
		vi.advanceTimersByTime(secondsOfSilence * 1000);
		throw new Interruption(why, "It ended");
	}

	const outcome = await runProbe({ ask }, {}, { seconds: 60, silence: 60 }, () => {});

	expect(outcome).toMatchObject({ observations: [{ rule }], finished: false });
});

test("an explorer that runs out of time fails the check", () => {
	const subject = { exercised: { skipped: ["tools"] }, discovered: { extensions: ["a.ts"] }, observations: [] };
	expect(probeLimited.check(subject)).toMatchObject([{ severity: "error", fix: "Raise --timeout." }]);
});
