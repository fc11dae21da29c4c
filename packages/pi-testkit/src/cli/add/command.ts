import type { Command } from "commander";

export function addAdd(program: Command): void {
	program
		.command("add")
		.summary("copy helpers of the SDK into the package in this folder")
		.description(
			"Copies helpers of @pi-testkit/sdk into the package's source, and adds the peers that they import. " +
				"It overwrites no file. With no name, it lists the helpers.",
		)
		.argument("[helper...]", "such as store or session-scope")
		.option("--dir <folder>", "where the files go (default: sdk, in the folder of the package's source)")
		.action(async (names: string[], { dir }: { dir?: string }) => {
			const { runAdd } = await import("./run.ts");
			runAdd(names, dir);
		});
}
