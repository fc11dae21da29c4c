/** Makes watch mode, `vitest related` and `--changed` follow what a test has Pi load, as they follow its imports. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isWithin, machine, normalPath, patch, withForwardSlashes } from "@pi-testkit/fs/internal";
import { readSources } from "@pi-testkit/harness/internal";
import type { TestModule, TestSpecification, Vitest, VitestPluginContext } from "vitest/node";
import { LOADED_FILES } from "./loaded-files.ts";

/** A string, or the start of a template. */
const QUOTED = /(?<=["'`])[^"'`$\n\0]+(?=["'`$])/g;
/** A folder that is computed, as in `packages: [process.cwd()]`, could be any. */
const TAKES_ANY_FOLDER = /\bpackages\s*(?:[,}]|:\s*(?!\s|\[\s*["']))|\bfromDisk\(\s*(?![\s"'])/;
/** The kinds of file that Pi finds in a package. */
const RESOURCE = /\.(?:[cm]?[jt]sx?|md|json)$/;
const CODE = /\.[cm]?[jt]sx?$/;

/** What vitest keeps to itself, alike in versions 3 to 5. */
interface Internals {
	watcher: { changedTests: Set<string>; scheduleRerun(file: string): void };
	specifications: { filterTestsBySource(all: TestSpecification[]): Promise<TestSpecification[]> };
}

/** For a test file that hasn't run: whether it may have Pi load a file, going by the paths that its code names. */
function guessLoaded(testFile: string, root: string): (file: string) => boolean {
	const sources = [...readSources([testFile])];
	if (!sources.some(([, { mentionsKit }]) => mentionsKit)) return () => false;
	const named = sources.flatMap(([file, { looksLikeExtension, isTestCode }]) => {
		if (file !== testFile && !isTestCode && looksLikeExtension) return [];
		const text = readFileSync(file, "utf8");
		const paths = [...(text.match(QUOTED) ?? []), ...(TAKES_ANY_FOLDER.test(text) ? [root] : [])];
		const bases = [process.cwd(), root, dirname(file)];
		return paths.flatMap((path) => (path === "/" ? [] : bases.map((base) => resolve(base, path)))).filter(existsSync);
	});
	const folders = named.filter((path) => statSync(path).isDirectory());
	const files = readSources(named.filter((path) => !folders.includes(path)));
	// An extension may read the files beside it, such as its prompts.
	const beside = [...files].flatMap(([file, { looksLikeExtension }]) => (looksLikeExtension ? dirname(file) : []));
	return (file) =>
		files.has(file) || [...folders, ...(CODE.test(file) ? [] : beside)].some((one) => isWithin(one, file));
}

function widenRelated(vitest: Vitest): void {
	const { specifications } = vitest as unknown as Internals;
	patch(specifications, "filterTestsBySource", "related", async (filter, [all]) => {
		const kept = await filter(all);
		const testFiles = all.map(({ moduleId }) => moduleId);
		const changed = (vitest.config.related ?? []).filter((file) => !testFiles.includes(file)).map(normalPath);
		const loadsChanged = ({ moduleId, project }: TestSpecification): boolean =>
			changed.length > 0 && changed.some(guessLoaded(normalPath(moduleId), project.config.root));
		return all.filter((one) => kept.includes(one) || loadsChanged(one));
	});
}

function rerunOnChange(vitest: Vitest): void {
	const { watcher } = vitest as unknown as Internals;
	/** By test file. A run of some of its tests loads less, so this only grows. */
	const loaders = new Map<string, (file: string, event: string) => boolean>();
	const loaded = new Map<string, Set<string>>();

	function onTestModuleEnd(module: TestModule): void {
		const { moduleId, project } = module;
		const files: string[] | undefined = Reflect.get(module.meta(), LOADED_FILES);
		const all = new Set([...(loaded.get(moduleId) ?? []), ...(files ?? [])]);
		loaded.set(moduleId, all);
		// Vite watches all that is in its root. The temp folder has what Pi's loader compiles.
		const isElsewhere = (file: string): boolean =>
			![normalPath(vitest.config.root), machine().temp].some((one) => isWithin(one, file));
		vitest.vite.watcher.add([...all].filter((file) => RESOURCE.test(file) && isElsewhere(file)));
		// A file that failed before its first test has told nothing.
		const guess =
			!files && module.state() === "failed" ? guessLoaded(normalPath(moduleId), project.config.root) : undefined;
		const isListed = (file: string): boolean =>
			RESOURCE.test(file) && (all.has(dirname(file)) || all.has(dirname(dirname(file))));
		loaders.set(
			moduleId,
			(file, event) => all.has(file) || (event === "add" && isListed(file)) || Boolean(guess?.(file)),
		);
	}

	vitest.config.reporters.push({ onTestModuleEnd });
	vitest.vite.watcher.on("all", (event, path) => {
		// A failing test writes there at each run.
		if (path.includes("pi-traces")) return;
		const tests = [...loaders].filter(([test, loads]) => loads(normalPath(path), event) && existsSync(test));
		for (const [test] of tests) watcher.changedTests.add(test);
		if (tests.length > 0) watcher.scheduleRerun(withForwardSlashes(path));
	});
}

const followed = new WeakSet<Vitest>();

export function followLoadedFiles({ vitest }: VitestPluginContext): void {
	// Each project of a workspace has its own plugin.
	if (followed.has(vitest)) return;
	followed.add(vitest);
	widenRelated(vitest);
	if (vitest.config.watch) rerunOnChange(vitest);
}
