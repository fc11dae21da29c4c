import type { Bench } from "./bench.ts";
import type { Inspection } from "./inspect/index.ts";
import { lackingPackages } from "./rules/core/imports.ts";
import type { Companion, Subject } from "./rules/core/rule.ts";
import { CheckError } from "./system/error.ts";
import { lend } from "./targets/loans.ts";
import { findBlocking } from "./targets/obstacle.ts";
import type { Staged } from "./targets/staged.ts";

/** A short `--timeout` is meant for the package's code, and reading a large one takes a while. */
const LEAST_SECONDS = 60;

export function inspect({ root, origin, agentDir, settings, scriptFiles }: Staged, bench: Bench): Promise<Inspection> {
	const placement = { root, origin, agentDir, settings, scriptFiles };
	return bench.process().ask("inspect", placement, { silence: Math.max(bench.silence, LEAST_SECONDS) });
}

/** Gathers all that the rules can judge without running the package, and makes it ready to run. */
export async function examine(own: Staged, others: readonly Staged[], bench: Bench): Promise<Subject> {
	const inspection = await inspect(own, bench);
	const companions: Companion[] = [];
	for (const other of others) {
		// Pi loads a package once, however often it is listed.
		const isSame = other === own || (own.manifest?.data.name && own.manifest.data.name === other.manifest?.data.name);
		const obstacle = findBlocking(other.obstacles);
		if (obstacle)
			throw new CheckError(`${other.target.label} can't be installed (${obstacle.detail}). Check it by itself first.`);
		if (!isSame) companions.push({ ...other, ...(await inspect(other, bench)) });
	}
	const subject = { ...own, ...inspection, companions, observed: [] };
	if (!bench.static) lend(lackingPackages(subject), own, inspection.host.folder);
	return subject;
}
