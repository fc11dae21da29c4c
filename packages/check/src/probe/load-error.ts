import type { Observation } from "./core/types.ts";
import { runTrial } from "./trial/index.ts";
import type { Subject } from "./trial/subject.ts";

/** Pi keeps only the message of what an extension throws as it loads. The debugger still sees the stack. */
async function stacksThrownDuring(work: () => Promise<unknown>): Promise<string[]> {
	const { Session } = await import("node:inspector");
	const stacks: string[] = [];
	const session = new Session();
	session.connect();
	session.on("Debugger.paused", ({ params }) => {
		stacks.push(String((params.data as { description?: string } | undefined)?.description));
		session.post("Debugger.resume");
	});
	session.post("Debugger.enable");
	session.post("Debugger.setPauseOnExceptions", { state: "all" });
	try {
		await work();
		return stacks;
	} finally {
		session.disconnect();
	}
}

/** Those of the failures to load for which a line is found, by starting Pi once more. */
export async function locateLoadFailures(subject: Subject, all: readonly Observation[]): Promise<Observation[]> {
	const failures = all.filter(({ rule, file }) => rule === "load-failed" && !file);
	if (failures.length === 0) return [];
	const { placeOf, shorten } = subject.locator;
	const stacks = await stacksThrownDuring(() => runTrial(subject, { conditions: {}, steps: [] }));
	const headOf = (stack: string): string => stack.replace(/^.*?: |\n.*/gs, "");
	return failures.flatMap((failure) => {
		const stack = stacks.find((one) => failure.message.endsWith(headOf(one)) && placeOf(one));
		const place = placeOf(stack);
		return place
			? { ...failure, file: shorten(place.file), line: place.line, trace: `${failure.trace}\n${stack}` }
			: [];
	});
}
