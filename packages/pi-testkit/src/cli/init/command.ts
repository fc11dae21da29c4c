import type { Command } from "commander";
import type { InitFlags } from "./run.ts";

export function addInit(program: Command): void {
	program
		.command("init")
		.summary("add the kit to a package that exists, with a first test and a workflow")
		.description(
			"Adds what the package lacks: dependencies, the test runner's set-up, a first test, a workflow and a skill " +
				"for your coding agent. It replaces nothing of yours. To write the test, it starts the package in Pi.",
		)
		.argument("[folder]", "the package's folder", ".")
		.option("--kit <tarball or URL>", "where the package gets pi-testkit (default: a copy of this one)")
		.option("--no-install", "don't run the package manager")
		.option("--no-skill", "leave out the skill")
		.addHelpText("after", "\nExit code: 0 done, 1 the package doesn't start in Pi, 2 could not add the kit.")
		.action(async (folder: string, flags: InitFlags) => {
			const { runInit } = await import("./run.ts");
			await runInit(folder, flags);
		});
}
