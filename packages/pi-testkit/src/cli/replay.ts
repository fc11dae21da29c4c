import { type Command, Option } from "commander";
import { toTimeLimit } from "./numbers.ts";
import type { ReplayFlags } from "./replay/run.ts";

export function addReplay(program: Command): void {
	program
		.command("replay")
		.summary("run a user's session file again, against your extension as it is now")
		.description(
			"Runs a session file again, and prints where the outcome departs from it. It runs the extension's code, " +
				"and no command or request from the file.",
		)
		.argument("<file>", "the session's .jsonl file")
		.argument("[target]", "a package's folder or an extension's file", ".")
		.addOption(new Option("--format <format>", "how to print the report").choices(["pretty", "json"]).default("pretty"))
		.option("--trace <file>", "write the trace page there")
		.option("--unguarded <name...>", "let these native addons, or worker_threads, reach your machine")
		.option("--timeout <seconds>", "time limit of the replay", toTimeLimit, 300)
		.addHelpText("after", "\nExit code: 0 no difference or fault, 1 differences or faults, 2 could not replay.")
		.action(async (file: string, target: string, flags: ReplayFlags) => {
			const { runReplay } = await import("./replay/run.ts");
			await runReplay(file, target, flags);
		});
}
