import { openBaseline } from "./adopt/baseline.ts";
import { type Bench, createBench } from "./bench.ts";
import { fix, judge } from "./judge.ts";
import type { CheckOptions } from "./options.ts";
import { choosePis, type PiChoice, readHostPackages } from "./pi/versions.ts";
import type { Report, Result } from "./report/schema.ts";
import { writeTests } from "./report/tests.ts";
import { writeTraces } from "./report/traces.ts";
import { ignoredByManifest, withDefaults } from "./settings.ts";
import { createScratch } from "./system/cleanup.ts";
import { CheckError } from "./system/error.ts";
import { isStringList } from "./targets/manifest.ts";
import { resolveTarget } from "./targets/resolve.ts";
import { createStager } from "./targets/stage.ts";
import type { Staged } from "./targets/staged.ts";

/**
 * Finds what users would hit after `pi install`. Unless `static` is set it runs the package's code, in a child
 * process that is no sandbox. It rejects with a `CheckError` when it can't check; findings never reject it.
 *
 * @param target A folder, a workspace's root, a .tgz, `npm:name@version`, a skill's folder or an extension's file.
 * @example
 * const { results } = await checkPackage(".");
 * const findings = results.flatMap((result) => result.findings);
 * expect(findings.filter(({ severity }) => severity !== "note")).toEqual([]);
 */
export async function checkPackage(
	target: string | readonly string[] = ".",
	options: CheckOptions = {},
): Promise<Report> {
	const settings = withDefaults(options);
	const { onProgress } = settings;
	const labels = [target].flat();
	if (!isStringList(labels) || labels.length === 0)
		throw new CheckError("The target must be a string, or an array of at least one.");
	const targets = labels.flatMap(resolveTarget);
	const companionTargets = settings.with.flatMap(resolveTarget);

	const packed = settings.fix && targets.find(({ kind }) => kind === "tarball" || kind === "npm");
	if (packed) throw new CheckError(`${packed.label} is packed, so it can't be fixed. Give the folder of its source.`);
	const baselineFile = settings.writeBaseline ?? settings.baseline;
	const baseline = baselineFile ? openBaseline(baselineFile, settings.writeBaseline ? "write" : "read") : undefined;

	const scratch = createScratch();
	let pi: PiChoice;
	let bench: Bench | undefined;
	const stager = createStager({ scratch, hostPackages: () => readHostPackages(pi), onProgress });

	try {
		const results: Result[] = [];
		for (pi of await choosePis(settings.pi, scratch, onProgress)) {
			bench = createBench(pi, scratch, settings);
			for (const one of targets) {
				bench.process();
				let own = await stager.stage(one);
				const ignored = [...settings.ignore, ...ignoredByManifest(own.manifest, one.label)];
				const fixed = settings.fix ? await fix(own, ignored, bench) : undefined;
				if (fixed?.length) {
					stager.forget(one);
					own = await stager.stage(one);
				}
				const companions: Staged[] = [];
				for (const other of companionTargets) companions.push(await stager.stage(other));
				const clone = ignored.includes("git-route") ? undefined : await stager.cloneOf(own);
				const result = await judge({ own, clone, companions, ignored, baseline }, bench);
				if (fixed) result.fixed = fixed;
				if (settings.writeTests) result.tests = writeTests(settings.writeTests, own, result);
				if (settings.writeTraces) result.findings = writeTraces(settings.writeTraces, result);
				results.push(result);
			}
			await bench.close();
		}
		baseline?.finish();
		return { schemaVersion: 1, results };
	} finally {
		await bench?.close();
		scratch.remove();
	}
}
