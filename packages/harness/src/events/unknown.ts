import { show } from "../faults/wording.ts";
import type { Host } from "../host/load.ts";

/** What to tell the author when this Pi has no such event. Those that begin with the same word are listed first. */
export function describeUnknownEvent({ eventNames, installed }: Host, name: string): string | undefined {
	if (eventNames.includes(name)) return undefined;
	const [word] = String(name).split(/[^a-z]/);
	const related = eventNames.filter((known) => known.startsWith(`${word}_`));
	const instead = related.length > 0 ? `Related events: ${related.join(", ")}` : `Its events: ${eventNames.join(", ")}`;
	return `${show(name)}, an event that Pi ${installed.version} doesn't have.\n${instead}.`;
}
