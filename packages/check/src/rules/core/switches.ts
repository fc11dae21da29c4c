/** A mode that is switched on and off again leaves the tools that were active before. */
import type { Knowledge } from "../../probe/core/knowledge.ts";
import type { Outcome } from "../../probe/core/oracle.ts";
import { isDeliberate, type Step } from "../../probe/core/scenario.ts";
import { linesOf } from "../../probe/core/uses.ts";

const OPPOSITES = Object.entries({ on: "off", enable: "disable", start: "stop", enter: "exit" });

const toolsOf = (outcome: Outcome | undefined): string | undefined => outcome?.activeTools.toSorted().join();

function areOpposite(first?: Step | Outcome["step"], second?: Step | Outcome["step"]): boolean {
	if (first?.type !== "command" || second?.type !== "command") return false;
	const [name] = first.line.split(" ");
	return OPPOSITES.some(([on, off]) => first.line === `${name} ${on}` && second.line === `${name} ${off}`);
}

/** Such as `/plan on` and `/plan off`, for each command that takes such words. */
export function oppositeLines(known: Knowledge): Step[][] {
	return [...known.commands.keys()].flatMap((name) => {
		const lines = linesOf(known, name).flat();
		return lines.flatMap((on) => lines.filter((off) => areOpposite(on, off)).map((off) => [on, off]));
	});
}

/** The third use shows that it is a switch, and no list of presets. */
function isToggled([on, off, again]: readonly Outcome[]): boolean {
	const isSame = [on, off].every((one) => JSON.stringify(one?.step) === JSON.stringify(again?.step));
	return again !== undefined && isSame && isDeliberate(again.step) && toolsOf(on) === toolsOf(again);
}

export function endsInFaultySwitch(history: readonly Outcome[]): boolean {
	const byWords = areOpposite(history.at(-2)?.step, history.at(-1)?.step);
	const [before, ...uses] = history.slice(byWords ? -3 : -4);
	if (!byWords && !isToggled(uses)) return false;
	return new Set([before, uses[0], uses[1]].map(toolsOf)).size === 3;
}
