import { type Bench, examine } from "./examine.ts";
import type { CheckOptions } from "./options.ts";
import { type PiProcess, startPiProcess } from "./pi/process.ts";
import { choosePis, type PiChoice } from "./pi/versions.ts";
import { applyRules } from "./report/findings.ts";
import { toResult } from "./report/result.ts";
import type { Report, Result } from "./report/schema.ts";
import { ignoredByManifest, withDefaults } from "./settings.ts";
import { createScratch } from "./system/cleanup.ts";
import { CheckError } from "./system/error.ts";
import { isStringList } from "./targets/manifest.ts";
import { resolveTarget, type Target } from "./targets/resolve.ts";
import { type Staged, stage } from "./targets/stage.ts";

/**
 * Finds what users would hit after `pi install`. Unless `static` is set it runs the package's code, in a child
 * process that is no sandbox. It rejects with a `CheckError` when it can't check; findings never reject it.
 *
 * @param target A folder, a workspace's root, a .tgz, `npm:name@version`, a skill's folder or an extension's file.
 * @example
 * const { results } = await checkPackage(".");
 * expect(results.flatMap((result) => result.findings)).toEqual([]);
 */
export async function checkPackage(
	target: string | readonly string[] = ".",
	options: CheckOptions = {},
): Promise<Report> {
	const settings = withDefaults(options);
	const { onProgress, timeout: seconds } = settings;
	const labels = [target].flat();
	if (!isStringList(labels) || labels.length === 0)
		throw new CheckError("The target must be a string, or an array of at least one.");
	const targets = labels.flatMap(resolveTarget);
	const companionTargets = settings.with.flatMap(resolveTarget);

	const scratch = createScratch();
	let running: PiProcess | undefined;
	let pi: PiChoice;
	const bench: Bench = {
		...settings,
		process() {
			running ??= startPiProcess(pi, scratch, { isolated: !settings.static });
			return running;
		},
		async discardProcess() {
			await running?.stop();
			running = undefined;
		},
	};

	const staged = new Map<string, Staged>();
	async function stageOnce(one: Target): Promise<Staged> {
		const hostPackages = (): Promise<string[]> => bench.process().ask("hostPackages", undefined, { seconds });
		const done = staged.get(one.location) ?? (await stage(one, { scratch, hostPackages, onProgress }));
		staged.set(one.location, done);
		return done;
	}

	try {
		const results: Result[] = [];
		for (pi of await choosePis(settings.pi, scratch, onProgress)) {
			for (const one of targets) {
				bench.process();
				const own = await stageOnce(one);
				const ignored = [...settings.ignore, ...ignoredByManifest(own.manifest, one.label)];
				const companions: Staged[] = [];
				for (const other of companionTargets) companions.push(await stageOnce(other));
				const subject = await examine(own, companions, bench);
				results.push(
					toResult(
						subject,
						applyRules(subject).filter(({ rule }) => !ignored.includes(rule)),
					),
				);
			}
			await bench.discardProcess();
		}
		return { schemaVersion: 1, results };
	} finally {
		await bench.discardProcess();
		scratch.remove();
	}
}
