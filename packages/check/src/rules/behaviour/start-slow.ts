import { usesThat } from "../../probe/core/knowledge.ts";
import { defineObservedRule } from "../core/observed.ts";

const SLOW_MS = 2000;

/**
 * Loading the package and its `session_start` handlers hold Pi up for two seconds or more. Users wait that long at
 * every start. The time that Pi takes to compile the package once doesn't count. The explorer also starts
 * it with servers that never answer.
 * Fix: start slow work without awaiting it, or do it when a tool or command first needs it.
 */
export const startSlow = defineObservedRule({
	id: "start-slow",
	severity: "warning",
	fix: "Start slow work without awaiting it, or do it when a tool or command first needs it.",
	oracle: {
		always: true,
		plan: (known) =>
			usesThat(known, ({ steps, callsServers }) => steps.length === 0 && callsServers, 1).map(({ conditions }) => ({
				conditions: { ...conditions, servers: "silent" },
				steps: [],
			})),
		judge({ step, milliseconds, computing, stuck }, { known, conditions }) {
			if (step.type !== "start" || (stuck && conditions.servers !== "silent")) return [];
			// It may wait for what a real program would do, and the explorer's only pretends to.
			if (conditions.programs && conditions.programs !== "failing") return [];
			// So that a busy machine doesn't make a package look slow, computing counts only if no start was quicker.
			const starts = [...known.startTimes, computing];
			const stall = Math.max(milliseconds, starts.length > 3 ? Math.min(...starts) : 0);
			if (stall < SLOW_MS) return [];
			const when = conditions.servers === "silent" ? " when a server doesn't answer" : "";
			const message = `It holds up Pi's start ${stuck ? "without a time limit" : `for about ${Math.round(stall / 1000)} s`}${when}.`;
			return [{ message, subject: "start", apiCall: { methods: ["on"], name: "session_start" } }];
		},
	},
});
