/** One bug is one finding, although a state that it has spoilt crashes each line that reads it. */
import { isDeliberate } from "./scenario.ts";
import type { Observation } from "./types.ts";

/**
 * What spoilt the state that a crash met: the uses of the package that even its shortest steps need before the last.
 * Other steps don't count, since a reload, a restart and a move in the tree all bring the same saved state back.
 */
function spoilerOf({ thrown, severity, withheld, reproduction }: Observation): string | undefined {
	if (thrown !== "engine" || severity === "warning" || withheld || !reproduction) return undefined;
	const uses = reproduction.steps.slice(0, -1).filter(isDeliberate);
	return uses.length > 0 ? JSON.stringify([reproduction.conditions, uses]) : undefined;
}

/**
 * Of the crashes on one state, keeps the first, which lists the others.
 * @param ignored Rules whose findings won't be shown, and so can't stand for another's.
 */
export function mergeCrashes(observations: readonly Observation[], ignored: readonly string[] = []): Observation[] {
	const groups = Map.groupBy(observations, (one) => (!ignored.includes(one.rule) && spoilerOf(one)) || one);
	return [...groups.values()].map(([first, ...sameState]) => ({ ...(first as Observation), sameState }));
}
