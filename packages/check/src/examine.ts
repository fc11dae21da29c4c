import type { Inspection } from "./inspect/index.ts";
import type { Resources } from "./inspect/resources.ts";
import { Interruption, type PiProcess } from "./pi/process.ts";
import { runProbe } from "./pi/run-probe.ts";
import type { Inventory } from "./probe/types.ts";
import type { Companion, Subject } from "./rules/core/rule.ts";
import { CheckError } from "./system/error.ts";
import { isWithin } from "./system/paths.ts";
import { type Staged, sourceOf } from "./targets/stage.ts";

/** What one check's packages share. */
export interface Bench {
	readonly static: boolean;
	readonly timeout: number;
	onProgress(message: string): void;
	/** A process that no package's code has run in. */
	process(): PiProcess;
	discardProcess(): Promise<void>;
}

function inspect({ root, origin, agentDir, settings, scriptFiles }: Staged, bench: Bench): Promise<Inspection> {
	return bench
		.process()
		.ask("inspect", { root, origin, agentDir, settings, scriptFiles }, { seconds: Math.max(bench.timeout, 60) });
}

/** Without its dependencies, all that a package could show is that they are missing. */
function canRun({ obstacles }: Staged, { discovered }: Inspection): boolean {
	return discovered.extensions.length > 0 && obstacles.every(({ cause }) => cause === "absolute-path");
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

async function loadBeside(own: Staged, companions: Companion[], bench: Bench): Promise<Inventory | undefined> {
	const runnable = companions.filter((companion) => canRun(companion, companion));
	if (runnable.length === 0) return undefined;
	const names = runnable.map(({ target }) => target.label).join(", ");
	bench.onProgress(`Loading ${own.target.label} beside ${names}`);
	const refusal = (reason: string): CheckError =>
		new CheckError(
			`${names} did not load beside ${own.target.label} (${reason.split("\n")[0]}). Check it by itself first.`,
		);
	const loading = bench.process().ask("loadTogether", [own, ...runnable].map(sourceOf), { seconds: bench.timeout });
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
		const [obstacle] = other.obstacles.filter(({ cause }) => cause !== "absolute-path");
		if (obstacle)
			throw new CheckError(`${other.target.label} can't be installed (${obstacle.detail}). Check it by itself first.`);
		if (!isSame) companions.push({ ...other, ...(await inspect(other, bench)) });
	}
	const subject = { ...own, ...inspection, companions, observations: [] };
	if (bench.static || !canRun(own, inspection)) return subject;

	try {
		bench.onProgress(`Probing ${own.target.label} on Pi ${inspection.host.version}`);
		const { observations, inventory, finished } = await runProbe(
			bench.process(),
			own.root,
			sourceOf(own),
			bench.timeout,
		);
		const together = finished ? await loadBeside(own, companions, bench) : undefined;
		return {
			...subject,
			observations,
			inventory,
			together,
			resources: merge(inspection.resources, inventory?.resources),
		};
	} finally {
		await bench.discardProcess();
	}
}
