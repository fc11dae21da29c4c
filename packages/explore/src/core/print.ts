import { resolve } from "node:path";
import { printAction, type TraceFinding } from "@pi-testkit/harness/internal";
import { printValue } from "./data.ts";
import type { Finding } from "./finding.ts";
import type { Step } from "./input.ts";

/** A step as it is written for `reproduce()`. */
export function printStep(step: Step): string {
	switch (step.type) {
		case "answer":
			return `world.answer(${printValue(step.kind)}, ${printValue(step.value)});`;
		case "pressInNextScreen":
			return `world.${step.type}(${printValue(step.value)});`;
		case "interruptNext":
		case "doNextDuringRun":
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

/** A finding as its trace page shows it. */
export function toTraceFinding(
	{ rule, severity, message, fix, file, line, reproduction }: Finding,
	root: string,
): TraceFinding {
	const conditions = Object.entries(reproduction?.conditions ?? {}).map(
		([name, value]) => `${name}: ${printValue(value)}`,
	);
	return { rule, severity, message, fix, file: file && resolve(root, file), line, conditions };
}
