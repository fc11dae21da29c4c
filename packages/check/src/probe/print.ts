import { printAction } from "@pi-testkit/harness/internal";
import { printValue } from "../system/literal.ts";
import type { Scenario, Step } from "./core/scenario.ts";
import type { Observation, Reproduction } from "./core/types.ts";
import type { Recording } from "./trial/index.ts";

/** A step as it is written for `reproduce()`. */
function printStep(step: Step): string {
	switch (step.type) {
		case "answer":
			return `world.answer(${printValue(step.kind)}, ${printValue(step.value)});`;
		case "pressInNextScreen":
			return `world.${step.type}(${printValue(step.value)});`;
		case "interruptNext":
		case "doNextInOtherPi":
			return `world.${step.type}();`;
		case "drawRenderers":
			return `await world.${step.type}();`;
		case "passSeconds":
		case "damageFile":
		case "activateTool":
			return `await world.${step.type}(${printValue(step.value)});`;
		case "sendMessage":
			return `await world.sendMessage(${printValue(step.message)}, ${printValue(step.options)});`;
		case "fork":
		case "navigate":
			return `await world.${step.type}(${printValue(step.entry)});`;
		default:
			return `await ${printAction(step, printValue)};`;
	}
}

export function toReproduction({ conditions, steps }: Scenario): Reproduction {
	return { conditions, steps, code: steps.map(printStep) };
}

/** What an oracle saw is no fault of the journal's, so the page gets it as the failure at which it opens. */
export function saveTraceOf(
	{ observation: { rule, message }, recording }: { observation: Observation; recording: Recording },
	path: string,
): Promise<void> {
	return recording.saveTrace(path, { title: rule, failures: [{ name: rule, message }] });
}
