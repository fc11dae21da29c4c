import { createRequire } from "node:module";
import { printable } from "@pi-testkit/check/text";
import { Command, CommanderError } from "commander";
import { addAdd } from "./add/command.ts";
import { addCheck } from "./check.ts";
import { addDiff } from "./diff.ts";
import { addInit } from "./init/command.ts";
import { addNew } from "./new/command.ts";
import { addReplay } from "./replay.ts";

/** For a command that could not do its work. 1 is left for one that did, and found faults. */
const COULD_NOT_RUN = 2;

function complain(message: string): void {
	process.stderr.write(`pi-testkit: ${printable(message)}\n`);
}

/** Resolves to an exit code, unless the subcommand has set one. Each subcommand imports its work only when it runs. */
export async function run(args: readonly string[]): Promise<typeof process.exitCode> {
	const { version, description } = createRequire(import.meta.url)("pi-testkit/package.json");
	const program = new Command("pi-testkit")
		.description(description)
		.version(version)
		.exitOverride()
		.configureOutput({
			outputError: (text) =>
				complain(
					text
						.replace(/^error: /, "")
						.trim()
						.replace("\n(", " ("),
				),
		});
	addCheck(program);
	addDiff(program);
	addReplay(program);
	addInit(program);
	addNew(program);
	addAdd(program);

	// A reader such as `head` may leave before the end.
	process.stdout.on("error", (error: NodeJS.ErrnoException) => {
		if (error.code !== "EPIPE") throw error;
	});
	try {
		await program.parseAsync(args, { from: "user" });
		return process.exitCode;
	} catch (error) {
		// Commander has printed its message, or the help that was asked for.
		if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : COULD_NOT_RUN;
		complain(error instanceof Error ? error.message : String(error));
		return COULD_NOT_RUN;
	}
}
