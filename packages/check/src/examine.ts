import { basename } from "node:path";
import type { Inspection } from "./inspect/index.ts";
import type { Resources } from "./inspect/resources.ts";
import { withCompiled } from "./pi/compiled.ts";
import { Interruption, type PiProcess } from "./pi/process.ts";
import { runProbe } from "./pi/run-probe.ts";
import type { Inventory } from "./probe/core/types.ts";
import type { Companion, Subject } from "./rules/core/rule.ts";
import { mergeHints } from "./source/hints.ts";
import type { Scratch } from "./system/cleanup.ts";
import { CheckError } from "./system/error.ts";
import { isWithin } from "./system/paths.ts";
import { findBlocking } from "./targets/obstacle.ts";
import { type Staged, sourceOf } from "./targets/staged.ts";

/** A fixed rate and not the clock decides how many sequences there are, so that one seed gives one report. */
const RUNS_A_SECOND = 4;

/** In seconds. Exploring a large package takes long, so it gets more for as long as Pi keeps answering. */
const DEFAULT_LIMIT = { usual: 60, exploring: 240 };

/** What one check's packages share. */
export interface Bench {
	readonly scratch: Scratch;
	readonly static: boolean;
	readonly timeout?: number;
	readonly explore?: number;
	readonly seed: number;
	readonly writeTraces?: string;
	onProgress(message: string): void;
	/** A process that no package's code has run in. */
	process(): PiProcess;
	discardProcess(): Promise<void>;
}

export function inspect({ root, origin, agentDir, settings, scriptFiles }: Staged, bench: Bench): Promise<Inspection> {
	return bench
		.process()
		.ask(
			"inspect",
			{ root, origin, agentDir, settings, scriptFiles },
			{ seconds: Math.max(bench.timeout ?? 0, DEFAULT_LIMIT.usual) },
		);
}

/** Without its dependencies, all that a package could show is that they are missing. */
function canRun({ obstacles, discovered }: Staged & Inspection): boolean {
	return discovered.extensions.length > 0 && !findBlocking(obstacles);
}

/** Adds the resources that extensions gave Pi as they ran. */
function merge(found: Resources, running: Resources | undefined): Resources {
	if (!running) return found;
	const union = <T extends { file: string }>(a: readonly T[], b: readonly T[]): T[] => [
		...new Map([...a, ...b].map((one) => [one.file, one])).values(),
	];
	return {
		skills: union(found.skills, running.skills),
		prompts: union(found.prompts, running.prompts),
		themes: union(found.themes, running.themes),
		absent: running.absent,
		skillCharacters: Math.max(found.skillCharacters, running.skillCharacters),
	};
}

async function loadBeside(own: Staged, companions: readonly Companion[], bench: Bench): Promise<Inventory | undefined> {
	const runnable = companions.filter(canRun);
	if (runnable.length === 0) return undefined;
	const names = runnable.map(({ target }) => target.label).join(", ");
	bench.onProgress(`Loading ${own.target.label} beside ${names}`);
	const refusal = (reason: string): CheckError =>
		new CheckError(
			`${names} did not load beside ${own.target.label} (${reason.split("\n")[0]}). Check it by itself first.`,
		);
	const loading = bench
		.process()
		.ask("loadTogether", [own, ...runnable].map(sourceOf), { seconds: bench.timeout ?? DEFAULT_LIMIT.usual });
	const inventory = await loading.catch((error: unknown) => {
		throw error instanceof Interruption ? refusal(error.message) : error;
	});
	const failure = inventory.failures?.find(({ extension }) => !isWithin(sourceOf(own), extension));
	if (failure) throw refusal(failure.error);
	return inventory;
}

/** Gathers all that the rules judge. */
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
	return probe({ ...own, ...inspection, companions, observations: [] }, bench);
}

/** Adds what running its extensions shows, if they may and can be run. */
export async function probe(subject: Subject, bench: Bench): Promise<Subject> {
	if (bench.static || !canRun(subject)) return subject;
	const { target, host, root, resources, companions } = subject;

	try {
		bench.onProgress(`Probing ${target.label} on Pi ${host.version}`);
		const { explore: seconds = 0, seed } = bench;
		const hints = mergeHints(subject.modules.map((module) => module.hints));
		const runs = Math.ceil(seconds * RUNS_A_SECOND);
		const explore = bench.explore === 0 ? undefined : { seed, hints, runs, withTraces: Boolean(bench.writeTraces) };
		const limit = bench.timeout ?? (explore ? DEFAULT_LIMIT.exploring : DEFAULT_LIMIT.usual);
		const { observations, inventory, exercised, finished } = await withCompiled(
			bench.scratch,
			subject.route && basename(root),
			() =>
				runProbe(
					bench.process(),
					{ root, source: sourceOf(subject), explore },
					{ seconds: limit + seconds * 2, silence: bench.timeout ?? DEFAULT_LIMIT.usual },
					(stage) => bench.onProgress(`Exploring ${stage}`),
				),
		);
		const together = finished ? await loadBeside(subject, companions, bench) : undefined;
		return {
			...subject,
			observations,
			inventory,
			exercised,
			together,
			resources: merge(resources, inventory?.resources),
		};
	} finally {
		await bench.discardProcess();
	}
}
