/** A GitHub workflow that runs the tests and the check, with the project's package manager. */
import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { resolveCommand } from "package-manager-detector/commands";
import { stringify } from "yaml";
import type { Changes } from "./changes.ts";
import { lockfileOf } from "./dependencies.ts";
import { type Project, pathFrom, readText } from "./project.ts";
import type { Runner } from "./runner.ts";

/** The line that runs the kit's command. `npx --no` never downloads a package of that name. */
export function kitCommand({ manager }: Project): string {
	const { command, args = [] } = resolveCommand(manager.agent, "execute-local", ["pi-testkit"]) ?? {};
	return manager.name === "npm" ? "npx --no -- pi-testkit" : [command, ...args].join(" ");
}

function setUpOf({ manager }: Project): object[] {
	if (manager.name === "bun") return [{ uses: "oven-sh/setup-bun@v2" }];
	// Corepack takes the version from packageManager, where there is one.
	return manager.name === "npm" ? [] : [{ run: "corepack enable" }];
}

export function addWorkflow(project: Project, { home, script }: Runner, changes: Changes): void {
	const { folder, repository, workspace, manager, manifest } = project;
	const workflows = join(repository, ".github/workflows");
	const isRoot = folder === repository;
	const checksIt = (text: string): boolean =>
		text.includes("pi-testkit") && (isRoot || text.includes(pathFrom(repository, folder)));
	if (globSync("*.{yml,yaml}", { cwd: workflows }).some((name) => checksIt(readText(join(workflows, name))))) return;

	const run = (line: string, where: string) => ({
		run: line,
		...(where !== repository && { "working-directory": pathFrom(repository, where) }),
	});
	const { command, args = [] } = resolveCommand(manager.agent, lockfileOf(project) ? "frozen" : "install", []) ?? {};
	const traces = { name: "pi-traces", path: pathFrom(repository, join(home.folder, "pi-traces")) };
	const steps = [
		{ uses: "actions/checkout@v5" },
		// Its cache would look for pnpm or Yarn before Corepack has brought them.
		{ uses: "actions/setup-node@v5", with: { "node-version": 24, "package-manager-cache": false } },
		...setUpOf(project),
		run([command, ...args].join(" "), workspace.folder),
		...(manifest.scripts?.build ? [run(`${manager.name} run build`, folder)] : []),
		run(`${manager.name} run ${script.name}`, home.folder),
		{ uses: "actions/upload-artifact@v6", if: "failure()", with: { ...traces, "if-no-files-found": "ignore" } },
		run(
			`${kitCommand(project)} check ${folder === home.folder ? "" : `${pathFrom(home.folder, folder)} `}--format github`,
			home.folder,
		),
	];
	const workflow = {
		name: isRoot ? "Pi" : `Pi (${basename(folder)})`,
		on: ["push", "pull_request"],
		permissions: { contents: "read" },
		jobs: { test: { "runs-on": "ubuntu-latest", steps } },
	};
	const name = isRoot ? "pi-testkit.yml" : `pi-testkit-${basename(folder)}.yml`;
	changes.create(join(workflows, name), stringify(workflow, { lineWidth: 0 }));
}
