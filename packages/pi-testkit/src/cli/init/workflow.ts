/** A GitHub workflow that runs the tests, the check and the diffs, with the project's package manager. */
import { globSync } from "node:fs";
import { basename, join, posix } from "node:path";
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
	const install = [command, ...args].join(" ");
	const build = manifest.scripts?.build ? [`${manager.name} run build`] : [];
	const kit = (name: string, ...options: string[]) => {
		const target = folder === home.folder ? [] : [pathFrom(home.folder, folder)];
		return run([kitCommand(project), name, ...target, ...options, "--format github"].join(" "), home.folder);
	};
	const job = (steps: object[], checkout?: object) => ({
		"runs-on": "ubuntu-latest",
		steps: [
			{ uses: "actions/checkout@v5", with: checkout },
			// Its cache would look for pnpm or Yarn before Corepack has brought them.
			{ uses: "actions/setup-node@v5", with: { "node-version": 24, "package-manager-cache": false } },
			...setUpOf(project),
			run(install, workspace.folder),
			...build.map((line) => run(line, folder)),
			...steps,
		],
	});
	// A pull request is checked out as a merge, whose first parent is the base. diff runs no build, so this does.
	const inBase = (path: string): string => `"${posix.join("$RUNNER_TEMP/base", pathFrom(repository, path))}"`;
	const buildBase = build.map((line) => ({
		run: `git worktree add ${inBase(repository)} HEAD^\ncd ${inBase(workspace.folder)}\n${install}\ncd ${inBase(folder)}\n${line}\n`,
	}));
	const diff = [...buildBase, kit("diff", "--base", build.length > 0 ? inBase(folder) : "HEAD^")];
	const workflow = {
		name: isRoot ? "Pi" : `Pi (${basename(folder)})`,
		on: { push: {}, pull_request: {}, schedule: [{ cron: "0 5 * * 1" }] },
		permissions: { contents: "read" },
		jobs: {
			test: job([
				run(`${manager.name} run ${script.name}`, home.folder),
				{ uses: "actions/upload-artifact@v6", if: "failure()", with: { ...traces, "if-no-files-found": "ignore" } },
				kit("check"),
			]),
			diff: {
				if: "github.event_name == 'pull_request'",
				...job(
					diff.map((step) => ({ ...step, "continue-on-error": true })),
					{ "fetch-depth": 2 },
				),
			},
			"latest-pi": { if: "github.event_name == 'schedule'", ...job([kit("diff", "--pi latest")]) },
		},
	};
	const name = isRoot ? "pi-testkit.yml" : `pi-testkit-${basename(folder)}.yml`;
	changes.create(join(workflows, name), stringify(workflow, { lineWidth: 0 }));
}
