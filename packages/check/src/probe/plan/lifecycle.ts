import type { Knowledge } from "../core/knowledge.ts";
import { MODES, type Mode, type Scenario, type Step } from "../core/scenario.ts";
import {
	A_MINUTE,
	BUILT_IN_CALLS,
	type Call,
	COMPACT,
	CUSTOM_RUN,
	NEW_SESSION,
	PROMPT,
	RELOAD,
	runOf,
} from "../core/steps.ts";

/** These are inactive by default, and two of them need a program, so only the hooks around them are run. */
const INACTIVE_CALLS: Call[] = [
	["grep", { pattern: "alpha" }],
	["find", { pattern: "*.txt" }],
	["ls", {}],
];

const RESHAPING: Step[] = [
	COMPACT,
	{ type: "navigate", entry: { userMessage: -1 } },
	{ type: "fork", entry: { userMessage: 1 } },
];

function lifecycleIn(mode: Mode, isReplaced: (call: Call) => boolean): Scenario {
	const hooksOnly = [...BUILT_IN_CALLS.filter(isReplaced), ...INACTIVE_CALLS];
	const isTui = mode === "tui";
	const steps: Step[] = [
		...[PROMPT, A_MINUTE, PROMPT, A_MINUTE, PROMPT, CUSTOM_RUN],
		runOf(BUILT_IN_CALLS.filter((call) => !isReplaced(call))),
		...hooksOnly.map(([toolName, input]): Step => ({ type: "fire", event: "tool_call", payload: { toolName, input } })),
		...(isTui ? [{ type: "drawRenderers" } as const] : []),
		...[RELOAD, PROMPT, ...(isTui ? RESHAPING : []), NEW_SESSION, PROMPT],
	];
	return { conditions: isTui ? {} : { mode }, steps };
}

/** What any user does between start-up and shutdown, in each mode. It runs none of the package's tools or commands. */
export function planLifecycle({ tools, hasFixedPort }: Knowledge): Scenario[] {
	const inEachMode = MODES.map((mode) => lifecycleIn(mode, ([name]) => tools.has(name)));
	return hasFixedPort ? [...inEachMode, { conditions: { otherPi: true }, steps: [] }] : inEachMode;
}
