/** One package on one Pi, with the processes that run it. */
import { basename } from "node:path";
import { type Changed, createSide, type Side } from "@pi-testkit/explore/compare";
import type { Bench } from "../bench.ts";
import { createPool } from "../pi/pool.ts";
import { Interruption } from "../pi/process.ts";
import { runnableOf } from "../probe.ts";
import type { Companion } from "../rules/core/rule.ts";
import type { Retelling, Runnable } from "../running/types.ts";
import { CheckError } from "../system/error.ts";

export interface Running {
	readonly subject: Companion;
	readonly side: Side;
	/** The same Pi with no package. */
	readonly bare: Side;
	retell(retelling: Retelling): Promise<string[]>;
	stop(): Promise<unknown>;
}

/** No process is started until it is needed. */
export function startRunning(subject: Companion, bench: Bench, changed?: Changed): Running {
	const { root, agentDir, host } = subject;
	const runnable = runnableOf(subject);
	const poolOf = (given: Runnable) => createPool({ runnable: given, silence: bench.silence, start: bench.takeProcess });
	const [main, empty] = [poolOf(runnable), poolOf({ root, sources: [], files: [] })];
	const folders = [
		[root, "<package>"],
		[host.folder, "<pi>"],
		[agentDir, "<install>"],
	] as const;
	const paths = [
		...folders.flatMap(([path, name]) => [[path, name] as const, [path.replaceAll("\\", "/"), name] as const]),
		// A line that was cut to the screen's width may have only this much of the path.
		[`/${basename(agentDir)}/`, "/agent/"] as const,
	];
	return {
		subject,
		side: createSide({ run: main.run, runElsewhere: main.runElsewhere, paths, changed }),
		bare: createSide({ run: empty.run, paths }),
		retell: (retelling) =>
			main
				.use((process) => process.ask("retell", { runnable, ...retelling }, bench))
				.catch((error: unknown) => {
					if (!(error instanceof Interruption)) throw error;
					const problem = `Pi was blocked or ended while the secrets in a difference of ${subject.target.label} were masked`;
					throw new CheckError(`${problem}, so nothing is shown. Try again with a longer --timeout.`);
				}),
		stop: () => Promise.all([main.stop(), empty.stop()]),
	};
}
