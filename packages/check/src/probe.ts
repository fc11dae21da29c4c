/** Runs a package's extensions: what they register, what their imports cost, and what the explorer finds. */
import { randomUUID } from "node:crypto";
import { basename, join } from "node:path";
import { adopt, type Finding, RULES, type Runner, search, toTraceFinding } from "@pi-testkit/explore";
import type { Bench } from "./bench.ts";
import type { Resources } from "./inspect/resources.ts";
import { withCompiled } from "./pi/compiled.ts";
import { createPool, type Pool } from "./pi/pool.ts";
import { Interruption } from "./pi/process.ts";
import { createSourceMaps } from "./report/source-maps.ts";
import { importsAtStart } from "./rules/core/imports.ts";
import { placeOfFinding } from "./rules/core/places.ts";
import type { Companion, Subject } from "./rules/core/rule.ts";
import type { ImportCosts, Inventory, Runnable } from "./running/types.ts";
import { CheckError } from "./system/error.ts";
import { isWithin } from "./system/paths.ts";
import { INSTALL_SCRIPTS } from "./targets/manifest.ts";
import { findBlocking } from "./targets/obstacle.ts";
import { sourceOf } from "./targets/staged.ts";

/** For `--explore`. A fixed rate and not the clock decides how much is done, so that one seed gives one report. */
const STEPS_A_SECOND = 100;

/** Without its dependencies, all that a package could show is that they are missing. */
function canRun({ obstacles, discovered }: Companion): boolean {
	return discovered.extensions.length > 0 && !findBlocking(obstacles);
}

export function runnableOf(own: Companion, others: readonly Companion[] = []): Runnable {
	const files = own.modules.map(({ file }) => file).filter((file) => !/(^|\/)node_modules\/|\.json$/.test(file));
	return { root: own.root, sources: [own, ...others].map(sourceOf), files };
}

/** The explorer reports what blocks or ends Pi. */
function unlessCutOff(error: unknown): undefined {
	if (!(error instanceof Interruption)) throw error;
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

async function loadBeside(own: Subject, pool: Pool, bench: Bench): Promise<Inventory | undefined> {
	const others = own.companions.filter(canRun);
	if (others.length === 0) return undefined;
	const names = others.map(({ target }) => target.label).join(", ");
	bench.onProgress(`Loading ${own.target.label} beside ${names}`);
	const inventory = await pool
		.use((process) => process.ask("takeInventory", runnableOf(own, others), bench))
		.catch(unlessCutOff);
	const failure = inventory?.failures.find(({ extension }) => !isWithin(sourceOf(own), extension));
	if (inventory && !failure) return inventory;
	const reason = failure?.error.split("\n")[0] ?? "it blocked or ended Pi";
	throw new CheckError(`${names} did not load beside ${own.target.label} (${reason}). Check it by itself first.`);
}

/** It must be the pool's first use. */
async function timeImports(subject: Subject, pool: Pool, bench: Bench): Promise<ImportCosts | undefined> {
	const paths = [...new Set(importsAtStart(subject).map(({ path }) => path))];
	if (paths.length === 0) return undefined;
	return pool.use((process) => process.ask("timeImports", paths, bench)).catch(unlessCutOff);
}

/** Marks a failure that an install script, which the checker never runs, may have prevented. */
function allowForScripts({ unbuilt, buildScript = "" }: Subject, finding: Finding): Finding {
	const { text = "", lack } = finding.evidence ?? {};
	const name =
		unbuilt.find((one) => text.replaceAll("\\", "/").includes(`node_modules/${one}/`) || text.includes(`'${one}`)) ??
		(INSTALL_SCRIPTS.includes(buildScript) && /Cannot find module|ENOENT/.test(text) ? "the package" : undefined);
	if (!name || lack) return finding;
	return adopt(RULES, { ...finding, evidence: { ...finding.evidence, lack: { kind: "script", name } } });
}

/** Findings of one input as the author is to see them: with secrets masked, and with a page if that was asked for. */
async function present(subject: Subject, findings: readonly Finding[], pool: Pool, bench: Bench): Promise<Finding[]> {
	const { root, origin, target } = subject;
	const input = findings[0]?.reproduction;
	if (!input || findings.some(({ evidence }) => evidence?.isFatal)) return [...findings];
	const { toSource } = createSourceMaps(subject);
	const inSource = findings.map((one) =>
		toTraceFinding({ ...one, ...toSource(placeOfFinding(subject, one)) }, origin ?? root),
	);
	const path = join(bench.scratch.root, `${randomUUID()}.html`);
	const page = bench.writeTraces ? { path, origin, title: target.label, findings: inSource } : undefined;
	const request = { runnable: runnableOf(subject), input, texts: findings.map(({ message }) => message), page };
	const masked = await pool.use((process) => process.ask("retell", request, bench));
	return findings.map((finding, index) => {
		// Notes and `--explore 0` are not shrunk, so their steps aren't shown.
		const hasSteps = bench.explore !== 0 && finding.severity !== "note";
		const reproduction = hasSteps ? { ...input, ...(page && { trace: path }) } : undefined;
		return { ...finding, message: String(masked[index]), reproduction };
	});
}

async function runOn(pool: Pool, subject: Subject, bench: Bench): Promise<Subject> {
	const { label } = subject.target;
	const explores = bench.explore !== 0;
	if (explores) pool.prepare();
	const importCosts = await timeImports(subject, pool, bench);
	let told: Promise<unknown> = Promise.resolve();
	const run: Runner = (input) => {
		// In the order of their starts, which doesn't depend on the machine.
		const ran = Promise.all([pool.run(input), told]).then(([one]) => {
			bench.onRun?.(one);
			return one;
		});
		if (bench.onRun) told = Promise.allSettled([ran]);
		return ran;
	};
	const { findings, coverage, exercised } = await search(run, {
		rules: RULES,
		seed: bench.seed,
		explores,
		extraWork: (bench.explore ?? 0) * STEPS_A_SECOND,
		onProgress: (percent) => bench.onProgress(`Exploring ${label}: ${percent}% of its code has run`),
	});
	// A page opens at its one finding.
	const groups = Map.groupBy(
		findings.map((one) => allowForScripts(subject, one)),
		(one) => (bench.writeTraces ? one : JSON.stringify(one.reproduction)),
	);
	const observed = (
		await Promise.all([...groups.values()].map((group) => present(subject, group, pool, bench)))
	).flat();
	const ran = { ...subject, observed, importCosts, ...(explores && { coverage, exercised }) };
	if (findings.some(({ evidence }) => evidence?.isFatal)) return ran;
	const inventory = await pool.use((process) => process.ask("takeInventory", runnableOf(subject), bench));
	const together = inventory && (await loadBeside(subject, pool, bench));
	return { ...ran, inventory, together, resources: merge(subject.resources, inventory?.resources) };
}

/** Adds what running its extensions shows, if they may and can be run. */
export async function probe(subject: Subject, bench: Bench): Promise<Subject> {
	if (bench.static || !canRun(subject)) return subject;
	const { target, host, root, route } = subject;
	bench.onProgress(`Running ${target.label} on Pi ${host.version}`);
	const pool = createPool({ runnable: runnableOf(subject), silence: bench.silence, start: bench.takeProcess });
	const ran = withCompiled(bench.scratch, route && basename(root), () => runOn(pool, subject, bench));
	return ran.finally(pool.stop);
}
