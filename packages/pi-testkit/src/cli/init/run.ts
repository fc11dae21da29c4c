import { existsSync } from "node:fs";
import { join } from "node:path";
import { printable } from "@pi-testkit/check/text";
import { namedKit } from "../new/kit-source.ts";
import { packageNameFor } from "../new/names.ts";
import { loadTemplates, skillFiles } from "../new/templates.ts";
import { type Changes, createChanges } from "./changes.ts";
import { addDependencies, assertVersions, install } from "./dependencies.ts";
import { firstTestOf, headlinesOf, tryPackage } from "./first-test.ts";
import { foldersAround, type Project, pathFrom, readProject, readText } from "./project.ts";
import { findRunner, type Runner } from "./runner.ts";
import { IMPORT, newConfig, withPlugin } from "./vitest-config.ts";
import { addWorkflow, kitCommand } from "./workflow.ts";

export interface InitFlags {
	kit?: string;
	install: boolean;
	skill: boolean;
}

/** `preserve` accepts the imports that Pi's loader does, with or without a file's extension. */
const TSCONFIG = `{
	"compilerOptions": {
		"module": "preserve",
		"types": ["node"],
		"strict": true,
		"allowImportingTsExtensions": true,
		"skipLibCheck": true,
		"noEmit": true
	}
}
`;

const tell = (...lines: string[]): void => console.log(lines.map(printable).join("\n"));

function addPlugin({ folder }: Project, { home, config, isNew }: Runner, changes: Changes): void {
	if (!config) {
		changes.create(
			join(home.folder, `vitest.config.${home.manifest.type === "module" ? "ts" : "mts"}`),
			newConfig(isNew),
		);
		return;
	}
	const hasPlugin = (): boolean => readText(config).includes("pi-testkit/vitest-plugin");
	// Vite's own config also builds the project, where the plugin has no place.
	if (!hasPlugin() && /vitest\.config\.\w+$/.test(config)) changes.edit(config, "the plugin piTestkit()", withPlugin);
	if (hasPlugin()) return;
	tell(
		`Left ${pathFrom(folder, config)} as it is. For watch mode, and to import an extension into a test, ` +
			"put piTestkit() among the plugins of the tests:",
		`  ${IMPORT}`,
	);
}

/** Resolves to whether there is a test now. */
async function addFirstTest(project: Project, runner: Runner, changes: Changes): Promise<boolean> {
	tell("Starting the package in Pi");
	const trial = await tryPackage(project);
	const remedy = "If it must be installed or built first, do that. Then run init again, for the first test.";
	if (typeof trial === "string") {
		tell("", "The package could not be started:", ...trial.split("\n"), remedy);
		return false;
	}
	const failures = trial.faults.filter(({ code }) => code === "load-failed");
	if (!trial.hasExtension && Object.keys(trial.names).length === 0) {
		tell("", "Pi loads nothing from the package.", ...failures.flatMap(({ message }) => message.split("\n")), remedy);
		return false;
	}
	changes.create(runner.testFile, firstTestOf(project, runner, trial));
	if (runner.barsFixtures) {
		tell(
			`The test goes without the createPi fixture and its traces: a hook in ${pathFrom(project.folder, runner.barsFixtures)} ` +
				"takes its whole context, which vitest refuses beside a fixture. To allow it, write beforeEach(({ task }) => …).",
		);
	}
	if (trial.faults.length > 0) {
		const headlines = headlinesOf(trial, project).map((line) => `  ${line}`);
		tell("", "The package has faults, which the test allows until you have mended them:", ...headlines);
	}
	return true;
}

export async function runInit(given: string, flags: InitFlags): Promise<void> {
	const project = await readProject(given);
	const { folder, repository, manager } = project;
	const runner = findRunner(project);
	const templates = loadTemplates();
	assertVersions(project, runner, templates);
	if (flags.kit !== undefined) namedKit(flags.kit);
	tell(`Adding pi-testkit to ${project.manifest.name ?? folder}, with ${manager.name} and ${runner.name}`);

	const changes = createChanges(folder);
	const manifest = join(runner.home.folder, "package.json");
	changes.create(manifest, `${JSON.stringify({ name: packageNameFor(folder), version: "0.1.0" }, null, "\t")}\n`);
	const around = foldersAround(folder).slice(0, foldersAround(folder).indexOf(repository) + 1);
	const isAround = (name: string): boolean => around.some((one) => existsSync(join(one, name)));
	const addsTypes = runner.isNew && !isAround("tsconfig.json");
	const tools = [...(runner.name === "vitest" ? ["vitest"] : []), ...(addsTypes ? ["typescript", "@types/node"] : [])];
	const toInstall = await addDependencies(project, runner, { kit: flags.kit, tools }, templates, changes);

	const { name, command } = runner.script;
	if (command) changes.addMembers(manifest, "scripts", { [name]: command });
	if (addsTypes) changes.create(join(folder, "tsconfig.json"), TSCONFIG);
	if (!isAround(".gitignore")) changes.create(join(project.workspace.folder, ".gitignore"), "node_modules/\n");
	if (flags.skill) {
		for (const [path, text] of Object.entries(skillFiles(repository))) changes.create(join(repository, path), text);
	}
	const installs = toInstall === "packages" && flags.install;
	if (installs) await install(project);
	// Not before: after a failed install, a config that imports the kit would fail the project's own tests.
	if (runner.name === "vitest") addPlugin(project, runner, changes);
	addWorkflow(project, runner, changes);
	if (!runner.hasKitTest && !(await addFirstTest(project, runner, changes))) {
		process.exitCode = 1;
		return;
	}

	if (changes.count === 0) tell("It has all that init adds. No file was changed.");
	const target = folder === runner.home.folder ? "" : ` ${pathFrom(runner.home.folder, folder)}`;
	tell(
		"",
		`Next, in ${runner.home.folder}:`,
		...(toInstall && !installs ? [`  ${manager.name} install`] : []),
		`  ${manager.name} run ${name}`,
		`  ${kitCommand(project)} check${target}`,
	);
}
