import { type Knowledge, usesThat } from "../../probe/core/knowledge.ts";
import { entriesOf, type Outcome } from "../../probe/core/oracle.ts";
import { isDeliberate, type Scenario, type Step } from "../../probe/core/scenario.ts";
import { PROMPT } from "../../probe/core/steps.ts";
import { plainUses } from "../../probe/core/uses.ts";
import { defineObservedRule } from "../core/observed.ts";

const MAX_MODES = 4;
const AFTERWARDS: Step = { type: "passSeconds", value: 5 };
const interrupted = (steps: readonly Step[]): Step[] => [
	...steps.toSpliced(-1, 0, { type: "interruptNext" }),
	AFTERWARDS,
];

function plan(known: Knowledge): Scenario[] {
	const waiting = usesThat(
		known,
		(use) => use.target.startsWith("callTool") && (use.startsPrograms || use.callsServers || use.takesTime),
		1,
	);
	const running = usesThat(
		known,
		(use) => use.startsRun && use.steps.some(isDeliberate) && !use.target.startsWith("callTool"),
		1,
	);
	const stalled = { programs: "endless", servers: "silent" } as const;
	// A command or flag may switch on a mode that follows each run with another.
	const mayFollow = ["agent_end", "agent_settled", "turn_end"].some((event) => known.events.has(event));
	const modes = mayFollow ? plainUses(known).commands.slice(0, MAX_MODES) : [];
	const switches = [...known.flags].filter(([, type]) => mayFollow && type === "boolean");
	const flags = Object.fromEntries(switches.map(([name]) => [name, true]));
	const steps = [
		...interrupted([PROMPT]),
		...running.flatMap((use) => interrupted(use.steps)),
		...modes.flatMap((command) => [command, ...interrupted([PROMPT])]),
	];
	return [
		{ conditions: {}, steps },
		...(switches.length > 0 ? [{ conditions: { flags }, steps: interrupted([PROMPT]) }] : []),
		...(waiting.length > 0 ? [{ conditions: stalled, steps: waiting.flatMap(({ steps }) => interrupted(steps)) }] : []),
	];
}

function startsRun({ entries }: Pick<Outcome, "entries">): boolean {
	return entriesOf({ entries }, "event").some(({ event }) => event.type === "agent_start");
}

/**
 * Escape doesn't end the run. A tool goes on for more than three seconds, because it hasn't passed its `signal` to the
 * program, request or timer that it waits for. Or the package starts another run within five seconds, or its
 * listener for terminal input keeps the key from Pi.
 * Fix: pass `signal` on. In `agent_end`, stop a loop when `ctx.signal?.aborted`.
 */
export const escapeIgnored = defineObservedRule({
	id: "escape-ignored",
	severity: "warning",
	fix: "In agent_end, stop when ctx.signal?.aborted.",
	oracle: {
		plan,
		judge(outcome, { history }) {
			if (outcome.escape?.isTaken && outcome.step.type === "prompt") {
				const message = "Its listener for terminal input takes every Escape, so the user can't stop a run.";
				const fix = "Return { consume: true } only while the key is yours to handle.";
				return [{ message, fix, subject: "listener", apiCall: { methods: ["onTerminalInput"] } }];
			}
			const tool = outcome.escape?.ignoredBy.find(({ callback }) => callback.kind === "tool");
			if (tool && "name" in tool.callback) {
				const { name } = tool.callback;
				const fix = "Pass the tool's signal to pi.exec, spawn or fetch, and end each wait when it aborts.";
				const message = `The tool ${name} goes on after Escape, so the user can't stop the run.`;
				return [
					{ message, fix, subject: name, extension: tool.extension, apiCall: { methods: ["registerTool"], name } },
				];
			}
			const escaped = outcome.step.type === "passSeconds" && outcome.step.value <= 5 ? history.at(-2) : outcome;
			if (!escaped?.escape || escaped.stuck || !startsRun({ entries: escaped.entries.slice(0, escaped.escape.at) }))
				return [];
			const later = [...escaped.entries.slice(escaped.escape.at), ...(escaped === outcome ? [] : outcome.entries)];
			if (!startsRun({ entries: later })) return [];
			const message = "After Escape has ended a run, it starts another.";
			return [{ message, subject: "run", apiCall: { methods: ["on"], name: "agent_end" } }];
		},
	},
});
